"""This package reads the principles that a teacher would give from the TOML files in it."""

import operator
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.principles.pairs import Pair

SCORE = "play-to-the-score"
"""This principle is read from the engine's figures, and not from the boards."""
LEAST_WEIGHT = 0.004
"""Where no principle applies, a concept that weighs less than this is not given as a reason."""

_OTHER_FILES = ("facts", "groups")
"""Every other file holds the principles that lead to the lesson of its name."""
_COMPARISONS = {">=": operator.ge, "<=": operator.le, "==": operator.eq}


class Condition(NamedTuple):
    scope: str
    name: str
    comparison: Callable[[float, float], bool]
    limit: float

    @classmethod
    def parse(cls, text: str) -> "Condition":
        """Parse a condition such as `gain.shots <= -3`."""
        term, sign, limit = text.split()
        scope, count = term.split(".")
        return cls(scope, count, _COMPARISONS[sign], float(limit))

    def holds(self, pair: Pair) -> bool:
        return self.comparison(pair.count(self.scope, self.name).value, self.limit)


class Case(NamedTuple):
    """A `Case` is one way for a principle to apply."""

    key: str
    """This is the key of the case's sentence."""
    conditions: tuple[Condition, ...]
    marks: tuple[str, str]
    """The case's sentence is about the points that this term counts."""

    def holds(self, pair: Pair) -> bool:
        return all(condition.holds(pair) for condition in self.conditions)


@dataclass(frozen=True, slots=True)
class Principle:
    id: str
    lesson: str
    kinds: frozenset[Kind]
    cases: tuple[Case, ...]
    concepts: tuple[str, ...]
    """The principle draws on these concepts."""
    grants: tuple[str, ...]
    """The principle's sentences mention these merits of the worse play."""

    def case_for(self, pair: Pair) -> Case | None:
        """Find the first of the principle's cases that is true of the two plays, if any is."""
        if pair.kind not in self.kinds:
            return None
        return next((case for case in self.cases if case.holds(pair)), None)

    def weight(self, pair: Pair) -> float:
        """Add up how much the principle's concepts count for the better play.

        A concept that favours the worse play counts half, since points are often traded.
        """
        weights = (pair.weights.get(name, 0) for name in self.concepts)
        return sum(max(weight, weight / 2) for weight in weights)


class PlainFact(NamedTuple):
    """A `PlainFact` is something that anyone can see in a play, with no principle behind it."""

    concept: str
    case: Case


@cache
def principles() -> dict[str, Principle]:
    names = sorted(
        path.name for path in files(__package__).iterdir() if path.name.endswith(".toml")
    )
    lessons = [name.removesuffix(".toml") for name in names]
    return {
        name: _principle(name, lesson, table)
        for lesson in lessons
        if lesson not in _OTHER_FILES
        for name, table in _read(lesson).items()
    }


@cache
def plain_facts(use: Literal["plain", "tempted", "simple"]) -> list[PlainFact]:
    """List the facts for one use.

    `plain` ones stand in for a principle, `tempted` ones say what tempts a player (the most
    tempting first), and `simple` ones are told to a beginner.
    """
    tables = _read("facts")[use]
    return [PlainFact(name, _case(f"{use}.{name}", table, [])) for name, table in tables.items()]


def _principle(name: str, lesson: str, table: Mapping[str, Any]) -> Principle:
    cases = table.get("cases", {}).items()
    return Principle(
        name,
        lesson,
        frozenset(map(Kind, _expanded("kinds", table["kinds"]))),
        tuple(_case(f"principle.{name}.says.{key}", each, table["when"]) for key, each in cases),
        _expanded("concepts", table["concepts"]),
        tuple(table.get("grants", [])),
    )


def _expanded(sort: str, names: list[str]) -> tuple[str, ...]:
    """Replace each group's name in a list by the group's members."""
    groups = _read("groups")[sort]
    return tuple(dict.fromkeys(each for name in names for each in groups.get(name, [name])))


def _case(key: str, table: Mapping[str, Any], shared: list[str]) -> Case:
    conditions = map(Condition.parse, [*shared, *table.get("when", [])])
    scope, count = table["marks"].split(".")
    return Case(key, tuple(conditions), (scope, count))


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"{name}.toml").read_text("utf-8"))
