"""Tom Keith's count for a race adds to a side's pips what it will waste in bearing off."""

from typing import NamedTuple

from goldpoint.rules.position import Position, pips

TO_DOUBLE, TO_REDOUBLE, TO_TAKE = 4, 3, 2
"""A double or a redouble is right when the roller's count exceeds the other's by at most its
number. A take is right when the excess is at least `TO_TAKE`."""


class RaceCount(NamedTuple):
    pips: int
    for_the_one_point: int
    for_the_two_point: int
    for_the_three_point: int
    for_gaps: int

    @classmethod
    def of(cls, position: Position) -> "RaceCount":
        """Count the race for the side on roll."""
        own = position.own
        gaps = sum(not own[point] for point in (4, 5, 6))
        return cls(pips(own), 2 * max(own[1] - 1, 0), max(own[2] - 1, 0), max(own[3] - 3, 0), gaps)

    @property
    def total(self) -> int:
        return sum(self)


class Race(NamedTuple):
    roller: RaceCount
    other: RaceCount

    @classmethod
    def of(cls, position: Position) -> "Race":
        return cls(RaceCount.of(position), RaceCount.of(position.flipped()))

    @property
    def seventh(self) -> int:
        """Take a seventh of the roller's count, added so that a longer race needs more lead."""
        return self.roller.total // 7

    @property
    def excess(self) -> int:
        return self.roller.total + self.seventh - self.other.total

    def is_a_double(self, is_redouble: bool) -> bool:
        return self.excess <= (TO_REDOUBLE if is_redouble else TO_DOUBLE)

    @property
    def is_a_take(self) -> bool:
        return self.excess >= TO_TAKE
