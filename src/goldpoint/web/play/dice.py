"""This module charts both sides' rolls beside what fair dice would give."""

import math
from collections import Counter
from typing import NamedTuple

from goldpoint.rules.dice import FACES, ROLLS
from goldpoint.rules.position import Side
from goldpoint.services.play.fairness import Rolls

_USUAL = 0.95
_AVERAGE_PIPS = sum(sum(roll.dice) * roll.ways for roll in ROLLS) / 36


class Bar(NamedTuple):
    face: int | None
    """The face is None for the bar that counts doubles."""
    seen: int
    expected: float
    low: int
    high: int
    """Fair dice give from `low` to `high` at least 19 times in 20."""


class Chart(NamedTuple):
    rolls: int
    bars: list[Bar]
    average: float
    expected_average: float = _AVERAGE_PIPS


def dice_chart(rolls: Rolls) -> dict[Side, Chart]:
    charts = {}
    for side, own in rolls.items():
        if own:
            faces = Counter(die for roll in own for die in (roll.high, roll.low))
            bars = [_bar(face, faces[face], 2 * len(own)) for face in FACES]
            bars.append(_bar(None, sum(roll.is_double for roll in own), len(own)))
            charts[side] = Chart(len(own), bars, sum(sum(roll.dice) for roll in own) / len(own))
    return charts


def _bar(face: int | None, seen: int, tries: int) -> Bar:
    """Make the bar for a face or for doubles, each of which comes up one time in six."""
    tail, below, low = (1 - _USUAL) / 2, 0.0, 0
    for high in range(tries + 1):
        ways = math.lgamma(tries + 1) - math.lgamma(high + 1) - math.lgamma(tries - high + 1)
        below += math.exp(ways + (tries - high) * math.log(5) - tries * math.log(6))
        low += below <= tail
        if below >= 1 - tail:
            break
    return Bar(face, seen, tries / 6, low, high)
