"""This module holds the counts of a play that concepts share, in the mover's numbering."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from goldpoint.coach.positions.prospects import longest_wall, point_making, spares
from goldpoint.coach.positions.shots import Danger, danger, ways
from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.plays import open_steps
from goldpoint.rules.position import BAR, POINTS, Position, opposite, rearmost

FAR_HOME = range(19, 25)
"""These points are the opponent's home board."""


class Facts:
    def __init__(self, before: Position, after: Position) -> None:
        self.before = before
        self.after = after
        self.own = after.own
        self.on_bar = after.other[BAR]
        self.last = rearmost(after.own)
        self.their_last = opposite(rearmost(after.other))
        """The opponent's last checker is on this point, or on the bar if this is 0."""

    def held(self, points: Iterable[int]) -> list[int]:
        return [point for point in points if self.own[point] > 1]

    def occupied(self, points: Iterable[int]) -> list[int]:
        return [point for point in points if self.own[point]]

    def checkers_from(self, point: int) -> "Count":
        """Count the mover's checkers on that point or further back."""
        return checkers_on((place, self.own[place]) for place in range(point, BAR + 1))

    @cached_property
    def spares(self) -> list[int]:
        return spares(self.own)

    @cached_property
    def hit_points(self) -> list[int]:
        before, after = self.before.other, self.after.other
        return [opposite(point) for point in POINTS if before[point] > after[point]]

    @cached_property
    def their_wall(self) -> list[int]:
        return [opposite(point) for point in longest_wall(self.after.flipped())]

    @cached_property
    def danger(self) -> Danger:
        return danger(self.after)

    @cached_property
    def direct_hits(self) -> dict[int, list[int]]:
        """Map each die that hits with the opponent's first step to the blots that it can hit."""
        shooter = self.after.flipped()
        found = {
            die: [opposite(step.target) for step in open_steps(shooter, die) if step.hit]
            for die in FACES
        }
        return {die: points for die, points in found.items() if points}

    @cached_property
    def threats(self) -> dict[int, tuple[Roll, ...]]:
        """Map each opposing blot to the mover's next rolls that would hit it."""
        found = danger(self.after.flipped()).rolls
        return {opposite(point): rolls for point, rolls in found.items()}

    @cached_property
    def making(self) -> dict[int, list[Roll]]:
        return point_making(self.after)

    @cached_property
    def their_making(self) -> dict[int, list[Roll]]:
        found = point_making(self.after.flipped())
        return {opposite(point): rolls for point, rolls in found.items()}


class Count(NamedTuple):
    value: float
    points: tuple[int, ...] = ()
    """The value was counted on these points of the board."""


def how_many(points: Iterable[int]) -> Count:
    found = tuple(points)
    return Count(len(found), found)


def checkers_on(counts: Iterable[tuple[int, int]]) -> Count:
    """Add up the checkers in (point, checkers) pairs, ignoring any count below 1."""
    found = {point: count for point, count in counts if count > 0}
    return Count(sum(found.values()), tuple(found))


def throws(rolls_by_point: Iterable[tuple[int, Iterable[Roll]]]) -> Count:
    """Count the throws, out of 36, that work on at least one of the points."""
    found = {point: rolls for point, rolls in rolls_by_point if rolls}
    return Count(ways({roll for rolls in found.values() for roll in rolls}), tuple(found))


class Theme(StrEnum):
    """Concepts of one theme would say much the same, so the coach uses one of them at most."""

    SAFETY = "safety"
    HITTING = "hitting"
    THREATS = "threats"
    POINTS = "points"
    BLOCKING = "blocking"
    BUILDING = "building"
    SHAPE = "shape"
    ANCHOR = "anchor"
    ESCAPE = "escape"
    CONTACT = "contact"
    CLEARING = "clearing"
    SPEED = "speed"
    WASTE = "waste"


Counter = Callable[[Facts], Count]
Applies = Callable[[Position], bool]


def in_contact(before: Position) -> bool:
    return before.has_contact


@dataclass(frozen=True, slots=True)
class Concept:
    name: str
    theme: Theme
    sign: int
    """The sign is 1 if a teacher would want more of the concept, and -1 if less."""
    count: Counter
    applies: Applies
    """This tells whether the concept is worth counting in the position before the plays."""


def more(theme: Theme, applies: Applies = in_contact) -> Callable[[Counter], Concept]:
    """Make a counting function into a concept of which more is better."""
    return lambda count: Concept(count.__name__, theme, 1, count, applies)


def fewer(theme: Theme, applies: Applies = in_contact) -> Callable[[Counter], Concept]:
    return lambda count: Concept(count.__name__, theme, -1, count, applies)


def holding(name: str, theme: Theme, points: Iterable[int]) -> Concept:
    """Make a concept that counts how many of these points the mover has made."""
    return Concept(name, theme, 1, lambda facts: how_many(facts.held(points)), in_contact)
