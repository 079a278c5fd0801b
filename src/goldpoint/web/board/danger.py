"""This module shows the shots at a player's blots, on the board and as a list of rolls."""

from goldpoint.coach.positions.shots import danger
from goldpoint.rules.position import Position
from goldpoint.web.board import wire
from goldpoint.web.http.rendering import render


def danger_view(position: Position) -> wire.Danger:
    found = danger(position)
    return wire.Danger(
        blots={point: found.shots(point) for point in found.rolls},
        total=found.total,
        html=render("board/danger.html", danger=found),
    )
