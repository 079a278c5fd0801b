"""This module draws diagrams for pages of text, from real positions and legal plays."""

from collections.abc import Mapping

from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side
from goldpoint.web.board.pictures import picture
from goldpoint.web.board.wire import Diagram


def diagram(
    position: Position,
    dice: str = "",
    notation: str = "",
    marks: tuple[int, ...] | range = (),
    badges: Mapping[int, int] | None = None,
) -> Diagram:
    """Draw White's play of `dice` as arrows, with some points marked or numbered."""
    roll = Roll.parse(dice) if dice else None
    play = parse_play(position, roll, notation) if roll else Play((), position)
    drawn = picture(position, roll, play, Side.WHITE, Side.WHITE, notation)
    return Diagram(picture=drawn, marks=list(marks), badges=dict(badges or {}))
