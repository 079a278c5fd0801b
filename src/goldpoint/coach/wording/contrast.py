"""What a concept's sentence is made from, and what it yields."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.coach.concepts.facts import Count, Facts, Theme
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.position import BAR, opposite
from goldpoint.words.phrases import listed, places, spelled


class Said(NamedTuple):
    """`predicate` reads on from the name of the play that does better on the concept."""

    predicate: str
    points: Iterable[int]
    is_about_other: bool = False
    """Whether those points are to be seen on the other play's board."""


@dataclass(frozen=True, slots=True)
class Contrast:
    """`a` is counted after the play that does better on the concept, and `b` after the other."""

    a: Count
    b: Count
    after_a: Facts
    after_b: Facts
    other: str
    voice: Voice
    told: frozenset[Theme]
    """The themes of all the reasons given for this play, so that none repeats another."""

    @property
    def own(self) -> str:
        return self.voice.own

    @property
    def them(self) -> str:
        return self.voice.opponent

    @property
    def their(self) -> str:
        return self.voice.their

    @property
    def gained(self) -> list[int]:
        return [point for point in self.a.points if point not in self.b.points]

    @property
    def avoided(self) -> list[int]:
        return [point for point in self.b.points if point not in self.a.points]

    def at(self, points: Iterable[int]) -> str:
        ordered = sorted(points, reverse=True)
        seen = [opposite(point) for point in ordered if point != BAR]
        aside = f" (your {listed(seen)})" if seen and self.voice.is_heard_by_opponent else ""
        return places(ordered, self.own) + aside

    def rolls(self) -> str:
        """`11 of 36 rolls rather than 15`."""
        if not self.a.value:
            return f"none of the 36 rolls, against {self.b.value}"
        return f"{self.a.value} of 36 rolls rather than {self.b.value or 'none'}"

    def many(self, noun: str) -> str:
        """`two checkers rather than three`."""
        return rather(int(self.a.value), int(self.b.value), noun)


Phrase = Callable[[Contrast], Said]


def rather(count: int, instead: int, noun: str) -> str:
    """`noun` marks where its plural ending goes with `(s)`."""
    things = noun.replace("(s)", "" if count == 1 else "s")
    if not count:
        return f"no {things}, against {spelled(instead)}"
    return f"{spelled(count)} {things} rather than {spelled(instead) if instead else 'none'}"


def lone(points: Iterable[int]) -> str:
    return "a lone checker" if len(list(points)) == 1 else "lone checkers"
