"""This module adds up a player's decisions in one game, in each way that their profile shows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.plans import plan_of
from goldpoint.coach.positions.kinds import kind_of
from goldpoint.coach.reviews.review import PR_SCALE, Decision
from goldpoint.coach.reviews.tendencies import chances_offered, tendencies_shown

CHECKERS, CUBE = "checkers", "cube"
NO_PLAN = "none"


class Sums(NamedTuple):
    """`Sums` count how often a kind of choice came up and went wrong, and the equity lost."""

    chances: int = 0
    errors: int = 0
    loss: float = 0
    squares: float = 0
    """This sums the squares of the losses, from which their spread is found."""

    @classmethod
    def total(cls, parts: Iterable[Sequence[float]]) -> "Sums":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def rate(self) -> float:
        return self.errors / self.chances if self.chances else 0

    @property
    def rating(self) -> float:
        return PR_SCALE * self.loss / self.chances if self.chances else 0

    @property
    def doubt(self) -> float:
        """Estimate how far the true rating may lie from `rating`, 19 times in 20."""
        if self.chances < 2:
            return 0
        variance = (self.squares - self.loss**2 / self.chances) / (self.chances - 1)
        return 1.96 * PR_SCALE * sqrt(max(variance, 0) / self.chances)


class Slip(NamedTuple):
    """A `Slip` is one error. An error that was made with a hint shows no tendency."""

    seq: int
    loss: float
    plan: str
    tendencies: list[str]


class Breakdown(NamedTuple):
    sums: dict[str, Sums]
    """There are sums for checkers, the cube, and each tendency, plan and kind that came up."""
    slips: list[Slip]


def plan_facet(aim: str) -> str:
    return f"plan {aim}"


def kind_facet(kind: str) -> str:
    return f"kind {kind}"


def break_down(own: Iterable[Decision]) -> Breakdown:
    """Sum up decisions. Those made with a hint are left out of the sums, as they are of the PR."""
    parts: dict[str, list[Sums]] = defaultdict(list)
    slips = []
    for decision in own:
        verdict, plan = decision.verdict, _plan(decision)
        shown = set() if decision.had_help else tendencies_shown(verdict)
        if verdict.grade.is_error:
            slips.append(Slip(decision.seq, decision.loss, plan, sorted(map(str, shown))))
        if decision.had_help:
            continue
        counted = Sums(1, int(verdict.grade.is_error), decision.loss, decision.loss**2)
        if isinstance(verdict, CubeVerdict):
            facets = [CUBE, kind_facet(kind_of(verdict.game.position))]
        else:
            facets = [CHECKERS, kind_facet(kind_of(verdict.position)), plan_facet(plan)]
        for facet in facets:
            parts[facet].append(counted)
        for tendency in chances_offered(verdict):
            parts[str(tendency)].append(counted if tendency in shown else Sums(chances=1))
    return Breakdown({facet: _rounded(Sums.total(each)) for facet, each in parts.items()}, slips)


def add_up(games: Iterable[Mapping[str, Sequence[float]]]) -> dict[str, Sums]:
    """Add up the sums of many games. A facet that never came up has empty sums."""
    parts = defaultdict(list)
    for game in games:
        for facet, sums in game.items():
            parts[facet].append(sums)
    return defaultdict(Sums, {facet: Sums.total(each) for facet, each in parts.items()})


def whole(sums: Mapping[str, Sequence[float]]) -> Sums:
    """Add up the sums of every decision, whether with the checkers or the cube."""
    return Sums.total(sums[facet] for facet in (CHECKERS, CUBE) if facet in sums)


def _plan(decision: Decision) -> str:
    verdict = decision.verdict
    if isinstance(verdict, CubeVerdict):
        return NO_PLAN
    plan = plan_of(verdict.position, verdict.stakes, verdict.best.result)
    return str(plan.aim) if plan else NO_PLAN


def _rounded(sums: Sums) -> Sums:
    return sums._replace(loss=round(sums.loss, 4), squares=round(sums.squares, 5))
