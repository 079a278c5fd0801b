"""What a concept's sentence is made from, and what it yields."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.coach.concepts.facts import Count, Facts, Theme
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.position import BAR, opposite
from goldpoint.words.phrases import listed, places, plural, spelled


class Predicate(NamedTuple):
    """What is said of the play that does better on a concept. It reads on from the play's name."""

    words: str
    points: Iterable[int]
    is_about_other: bool = False
    """Whether those points are to be seen on the other play's board."""
    follows_is: bool = False
    """Whether the words describe the play, like `safer`, rather than begin with a verb."""
    tells_of_hit: bool = False

    @property
    def text(self) -> str:
        """`is safer`, `makes the 5 point`."""
        return f"is {self.words}" if self.follows_is else self.words

    @property
    def text_with_also(self) -> str:
        """`is also safer`, `also makes the 5 point`."""
        return f"is also {self.words}" if self.follows_is else f"also {self.words}"


@dataclass(frozen=True, slots=True)
class Contrast:
    """Two plays compared on one concept.

    `a` is counted after the play that does better on it, and `b` after the other.
    """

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

    def span(self, low: int, high: int) -> str:
        """`your 3 to 7 points`."""
        is_turned = self.voice.is_heard_by_opponent
        aside = f" (your {opposite(low)} to {opposite(high)})" if is_turned else ""
        return f"{self.own} {low} to {high} points{aside}"

    def rolls(self) -> str:
        """`11 of 36 rolls rather than 15`."""
        if not self.a.value:
            return f"none of the 36 rolls, against {self.b.value}"
        return f"{self.a.value} of 36 rolls rather than {self.b.value or 'none'}"

    def many(self, noun: str, tail: str = "") -> str:
        """`two checkers rather than three`."""
        return rather(int(self.a.value), int(self.b.value), noun, tail)


Phrase = Callable[[Contrast], Predicate]


def rather(count: int, instead: int, noun: str, tail: str = "") -> str:
    """`two checkers there rather than three`. Either the noun or its tail may be left out."""
    things = " ".join(filter(None, (noun and plural(count, noun), tail)))
    if not count:
        return f"no {things}, against {spelled(instead)}"
    return f"{spelled(count)} {things} rather than {spelled(instead) if instead else 'none'}"


def lone(points: Iterable[int]) -> str:
    return "a lone checker" if len(list(points)) == 1 else "lone checkers"
