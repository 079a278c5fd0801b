"""Positions and plays as the board draws them."""

from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side
from goldpoint.web.board import wire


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


def could_roll(who: str, roll: Roll, play: Play) -> str:
    """The caption of a reply that might come."""
    deed = "play like this" if play.steps else "not move"
    if any(step.hit for step in play.steps):
        deed = "hit"
    return f"{who} could roll {roll} and {'win' if play.result.points_won else deed}."
