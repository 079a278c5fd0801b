"""Positions and plays as the board draws them."""

from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side
from goldpoint.web import wire


def board(position: Position, seen_by: Side) -> wire.Board:
    white, black = position if seen_by is Side.WHITE else position.flipped()
    return wire.Board(white=list(white), black=list(black))


def picture(
    position: Position, roll: Roll | None, play: Play, mover: Side, viewer: Side, caption: str
) -> wire.Picture:
    return wire.Picture(
        board=board(position, mover),
        mover=mover,
        viewer=viewer,
        dice=list(roll.dice) if roll else [],
        steps=[wire.Step(**step._asdict()) for step in play.steps],
        caption=caption,
    )
