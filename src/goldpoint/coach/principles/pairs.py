"""This module holds two plays of one roll, and the terms in which a principle speaks of them.

A term is a scope and a count, as in `better.shots`.
"""

from functools import cached_property

from goldpoint.coach.concepts.facts import Count, Facts, how_many
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.weighing import weigh
from goldpoint.coach.positions.kinds import Kind, kind_of
from goldpoint.coach.principles.counts import COUNTS
from goldpoint.coach.principles.figures import FIGURES
from goldpoint.rules.position import Position

SCOPES = {
    "before": "on the board before the play",
    "better": "after the play that the principle speaks for",
    "worse": "after the other play",
    "gain": "`better` less `worse`",
    "only": "the points that `better` counts and `worse` does not",
    "only_worse": "the points that `worse` counts and `better` does not",
    "made": "those of `only` that `before` does not count",
    "kept": "those of `only` that `before` counts too",
    "instead": "the points that `worse` counts, and neither `better` nor `before` does",
    "engine": "one of `FIGURES`, from the engine's verdict; 0 where the engine is not asked",
}


class Pair:
    """A `Pair` holds two plays of one roll, and makes each count once, when it is first wanted."""

    def __init__(
        self, position: Position, better: Position, worse: Position, verdict: Verdict | None = None
    ) -> None:
        self.verdict = verdict
        self.position, self.better, self.worse = position, better, worse
        boards = {"before": position, "better": better, "worse": worse}
        self._facts = {scope: Facts(position, board) for scope, board in boards.items()}
        self._counts: dict[tuple[str, str], Count] = {}

    def __getstate__(self) -> dict[str, object]:
        """Leave the counts behind. Ranking made hundreds, and wording a reason needs a few."""
        return vars(self) | {"_counts": {}}

    @classmethod
    def of(cls, worse: Verdict) -> "Pair":
        """Pair the best play with the play that a verdict judges."""
        return cls(worse.position, worse.best.result, worse.play.result, worse)

    @cached_property
    def kind(self) -> Kind:
        return kind_of(self.position)

    @cached_property
    def weights(self) -> dict[str, float]:
        """Weigh how much each concept that differs counts for the better play."""
        differences = weigh(self._facts["better"], self._facts["worse"])
        return {each.concept.name: each.weight for each in differences}

    def swapped(self) -> "Pair":
        other = Pair(self.position, self.worse, self.better)
        other._facts |= {"better": self._facts["worse"], "worse": self._facts["better"]}
        other.weights = {name: -weight for name, weight in self.weights.items()}
        return other

    def count(self, scope: str, name: str) -> Count:
        if (scope, name) not in self._counts:
            self._counts[scope, name] = self._counted(scope, name)
        return self._counts[scope, name]

    def _counted(self, scope: str, name: str) -> Count:
        if scope == "engine":
            return Count(FIGURES[name](self.verdict) if self.verdict else 0)
        if scope in self._facts:
            return COUNTS[name](self._facts[scope])
        better, worse = self.count("better", name), self.count("worse", name)
        if scope == "gain":
            return Count(better.value - worse.value)
        only = set(better.points).difference(worse.points)
        if scope == "only":
            return how_many(only)
        if scope == "only_worse":
            return how_many(set(worse.points).difference(better.points))
        before = set(self.count("before", name).points)
        if scope == "instead":
            return how_many(set(worse.points).difference(better.points, before))
        return how_many(only - before if scope == "made" else only & before)
