"""This module works out what a double risks and gains at any score, keeping each figure."""

from typing import NamedTuple

from goldpoint.engine.match_equity import match_wins
from goldpoint.rules.stakes import LONGEST_MATCH, Cube, Stakes


class AwayScore(NamedTuple):
    """An `AwayScore` is what each side needs. If one needs 1 point, the Crawford game is past."""

    own: int
    other: int

    @property
    def turned(self) -> "AwayScore":
        return AwayScore(self.other, self.own)

    def chance_after(self, points: int) -> float:
        """Find the `own` side's match chance after it wins `points`, or loses if negative."""
        stakes = Stakes(Cube(), LONGEST_MATCH, LONGEST_MATCH - self.own, LONGEST_MATCH - self.other)
        return match_wins(stakes, points)


class TakePoint(NamedTuple):
    """A `TakePoint` holds the taker's chance of the match after each way that the game can go."""

    if_passed: float
    if_won: float
    if_lost: float

    @property
    def risk(self) -> float:
        return self.if_passed - self.if_lost

    @property
    def gain(self) -> float:
        return self.if_won - self.if_passed

    @property
    def wins_needed(self) -> float:
        return self.risk / (self.risk + self.gain)


class GammonPrice(NamedTuple):
    """A `GammonPrice` holds a side's chance of the match after a gammon, a plain win and a loss."""

    if_gammon: float
    if_won: float
    if_lost: float

    @property
    def price(self) -> float:
        """Work out how many wins it is worth giving up to turn one win into a gammon."""
        return (self.if_gammon - self.if_won) / (self.if_won - self.if_lost)


def take_point(taker: AwayScore, cube: int) -> TakePoint | None:
    """Find the take point for a double from `cube`, with no gammons and no redouble.

    Returns None if the double gains the doubler nothing.
    """
    if taker.other <= cube:
        return None
    return TakePoint(*map(taker.chance_after, (-cube, 2 * cube, -2 * cube)))


def take_point_with_a_free_redouble(taker: AwayScore, cube: int) -> TakePoint | None:
    """Find the take point for a taker who redoubles at once, since a loss ends the match anyway.

    Returns None at a score where there is no such redouble.
    """
    if not (cube < taker.other <= 2 * cube < taker.own):
        return None
    return TakePoint(*map(taker.chance_after, (-cube, 4 * cube, -4 * cube)))


def gammon_price(score: AwayScore, cube: int) -> GammonPrice:
    return GammonPrice(*map(score.chance_after, (2 * cube, cube, -cube)))
