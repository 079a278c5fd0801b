"""This module lays out the opponent's 36 rolls after a play as a grid, shaded by their effect."""

from typing import NamedTuple

from goldpoint.coach.grading.replies import Replies
from goldpoint.coach.positions.shots import ways
from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.messages import Message

_SHADES = {"much-worse": -0.3, "worse": -0.1, "about-even": 0.1, "better": float("inf")}
"""Each shade goes up to this much equity, measured from the best play's average."""


class RollCell(NamedTuple):
    roll: Roll
    picture: str
    shade: str
    hits: bool
    can_hit: bool


class Grid(NamedTuple):
    play: Message
    rows: list[list[RollCell]]
    hits: int
    """The best play hits with this many throws."""
    shots: int
    """This many throws can hit, as Show danger counts them."""


def roll_grid(key: str, name: Message, answers: Replies, par: float) -> Grid:
    """Lay out the replies to a play, shaded against `par`, which is the best play's equity.

    Each cell shows the picture that is named by `key` and the cell's roll.
    """

    def cell(roll: Roll) -> RollCell:
        reply = answers[roll]
        shade = next(name for name, most in _SHADES.items() if reply.equity - par <= most)
        return RollCell(roll, f"{key} {roll}", shade, reply.hits, reply.can_hit)

    rows = [[cell(Roll.of(first, second)) for second in FACES] for first in FACES]
    hits = ways(roll for roll, reply in answers.items() if reply.hits)
    shots = ways(roll for roll, reply in answers.items() if reply.can_hit)
    return Grid(name, rows, hits, shots)
