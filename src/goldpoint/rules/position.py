"""A position says where the checkers stand."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from goldpoint.rules.errors import InvalidError

CHECKERS = 15
OFF = 0
BAR = 25
POINTS = range(1, 25)
HOME = range(1, 7)

Checkers = tuple[int, ...]
"""One side's counts are in its own numbering: borne off, the points 1 to 24, then the bar."""


class Side(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def opponent(self) -> "Side":
        return Side.BLACK if self is Side.WHITE else Side.WHITE


def opposite(point: int) -> int:
    """Give the other side's number for the same point."""
    return BAR - point


def pips(checkers: Checkers) -> int:
    return sum(point * count for point, count in enumerate(checkers))


def rearmost(checkers: Checkers) -> int:
    """Find the highest place that holds a checker, or `OFF` when none is left."""
    for point in range(BAR, OFF, -1):
        if checkers[point]:
            return point
    return OFF


def all_home(checkers: Checkers) -> bool:
    return not any(checkers[HOME.stop :])


class Position(NamedTuple):
    """A `Position` is both sides' checkers, seen by the mover. Use `of` for outside input."""

    own: Checkers
    other: Checkers

    @classmethod
    def of(cls, own: Mapping[int, int], other: Mapping[int, int]) -> "Position":
        """Check a set-up given as {point: count}; checkers not named are borne off.

        Raises `InvalidError` unless it could stand on a real board.
        """
        position = cls(_checkers(own), _checkers(other))
        for point in POINTS:
            if position.own[point] and position.other[opposite(point)]:
                raise InvalidError("invalid_position.shared_point", point=point)
        if all(side[OFF] == CHECKERS for side in position):
            raise InvalidError("invalid_position.no_checkers")
        if all(side[BAR] and all(side[point] > 1 for point in HOME) for side in position):
            raise InvalidError("invalid_position.both_shut_out")
        return position

    def flipped(self) -> "Position":
        """Return the same board as the opponent sees it."""
        return Position(self.other, self.own)

    def is_blocked(self, point: int) -> bool:
        return point != OFF and self.other[opposite(point)] > 1

    @property
    def blots(self) -> list[int]:
        return [point for point in POINTS if self.own[point] == 1]

    @property
    def has_contact(self) -> bool:
        """Tell whether the two sides have still to pass each other."""
        return rearmost(self.own) + rearmost(self.other) > BAR

    @property
    def lead(self) -> int:
        """Count the pips by which the mover is ahead. The count is negative when behind."""
        return pips(self.other) - pips(self.own)

    @property
    def home_points(self) -> int:
        """Count the points that the mover has made at home."""
        return sum(self.own[point] > 1 for point in HOME)

    @property
    def is_over(self) -> bool:
        return CHECKERS in (self.own[OFF], self.other[OFF])

    @property
    def points_won(self) -> int:
        """Score the mover's win: 1, 2 for a gammon or 3 for a backgammon, and 0 if not yet won."""
        if self.own[OFF] < CHECKERS:
            return 0
        if self.other[OFF]:
            return 1
        return 3 if rearmost(self.other) >= opposite(HOME[-1]) else 2


def _checkers(counts: Mapping[int, int]) -> Checkers:
    if any(not OFF < point <= BAR or count < 0 for point, count in counts.items()):
        raise InvalidError("invalid_position.off_the_board")
    in_play = sum(counts.values())
    if in_play > CHECKERS:
        raise InvalidError("invalid_position.too_many_checkers", count=in_play, limit=CHECKERS)
    return (CHECKERS - in_play, *(counts.get(point, 0) for point in range(1, BAR + 1)))


_SET_UP = {24: 2, 13: 5, 8: 3, 6: 5}
START = Position.of(_SET_UP, _SET_UP)
_NACKGAMMON_SET_UP = {24: 2, 23: 2, 13: 4, 8: 3, 6: 4}
NACKGAMMON = Position.of(_NACKGAMMON_SET_UP, _NACKGAMMON_SET_UP)
OPENING_BOARDS = (START, NACKGAMMON)
"""A game on one of these boards begins with one die each."""
