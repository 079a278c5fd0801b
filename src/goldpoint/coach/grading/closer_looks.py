"""This module looks closer at one decision, by a deeper search or a rollout, and sums it up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple, Self

from goldpoint.coach.grading.assessment import DEEPEST, Assessment, ScoredPlay, rounded
from goldpoint.coach.grading.cube import PASS, ProperAction
from goldpoint.engine.protocol import (
    SHORT_ROLLOUT,
    Chances,
    CubeStart,
    CubeValues,
    RolloutEvaluator,
)
from goldpoint.engine.ranges import equity_range, possible
from goldpoint.rules.game import Game
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Stakes

Method = Literal["search", "rollout", "full_rollout"]
"""A full rollout plays each game to its end, and a plain one for a few turns."""
DEPTHS: dict[Method, int] = {"search": DEEPEST, "rollout": 9, "full_rollout": 10}
"""An assessment records each method as this depth, so that each replaces those before it."""
WANTED_ERROR = 0.005

_GAMES_AT_A_TIME: dict[Method, int] = {"search": 1, "rollout": 24, "full_rollout": 12}
_FEWEST_GAMES, _MOST_GAMES = 144, 2592
_MOST_LEADERS, _CLOSE = 3, 0.04
_MOST_PLAYS = 6
_CLEAR_ERRORS, _TIE = 2, 0.001
"""A difference is clear once it exceeds both this many standard errors and `_TIE`."""

Outcomes = list[list[Chances]]
"""Outcomes list the result of each game, for each option."""


class _Batch(NamedTuple):
    """A `_Batch` describes the games that one task plays of each option."""

    seed: int
    games: int
    turns: int | None


class Estimate(NamedTuple):
    value: float
    error: float
    """This is the standard error, which is 0 for a search."""

    @property
    def is_clear(self) -> bool:
        """Tell whether the value is too far from 0 to be chance or a tie."""
        return abs(self.value) > max(_CLEAR_ERRORS * self.error, _TIE)


@dataclass(frozen=True)
class Findings:
    """`Findings` hold the sums of some games for each option. A search counts as one game."""

    games: int = 0
    sums: list[list[float]] = field(default_factory=list)
    """Each option has the sums of its five chances, and then of its equity."""
    products: list[list[float]] = field(default_factory=list)
    """For each two options, this sums the products of their equities with the same dice."""

    def adding(self, outcomes: Outcomes) -> Self:
        rows = [[(*each[:5], each.equity) for each in games] for games in outcomes]
        sums = [list(map(math.fsum, zip(*games, strict=True))) for games in rows]
        products = [
            [sum(a[-1] * b[-1] for a, b in zip(one, other, strict=True)) for other in rows]
            for one in rows
        ]
        return type(self)(
            games=self.games + len(outcomes[0]),
            sums=_added(sums, self.sums),
            products=_added(products, self.products),
        )

    def equity(self, option: int) -> Estimate:
        return self._mean(self.sums[option][-1], self.products[option][option])

    def lead(self, one: int, other: int) -> Estimate:
        """Estimate one option's lead over another. Their shared dice narrow the error."""
        squares = self.products[one][one] + self.products[other][other]
        total = self.sums[one][-1] - self.sums[other][-1]
        return self._mean(total, squares - 2 * self.products[one][other])

    def mean_chances(self, option: int, stakes: Stakes) -> Chances:
        *shares, equity = (total / self.games for total in self.sums[option])
        return Chances._make([*shares, equity if stakes.cube else None])

    def ranked(self) -> list[int]:
        return sorted(range(len(self.sums)), key=lambda option: -self.sums[option][-1])

    def _mean(self, total: float, squares: float) -> Estimate:
        mean = total / self.games
        variance = max(squares - total * mean, 0) / max(self.games - 1, 1)
        return Estimate(mean, math.sqrt(variance / self.games) if self.games > 1 else 0)


class CloserLook(NamedTuple):
    """A `CloserLook` is a deeper search or a rollout of some plays.

    With no plays, it compares no double with a double that is taken.
    """

    game: Game
    """White is on roll in this game."""
    plays: tuple[Play, ...]
    method: Method

    @property
    def is_rollout(self) -> bool:
        return self.method != "search"

    @property
    def turns(self) -> int | None:
        """Return how many turns of each game a rollout plays, or None if it plays them all."""
        return None if self.method == "full_rollout" else SHORT_ROLLOUT

    @property
    def games_at_a_time(self) -> int:
        """Return how many games of each option one task plays."""
        return _GAMES_AT_A_TIME[self.method]

    def task(self, games_done: int) -> partial[Outcomes]:
        """Make the engine's next piece of work."""
        results, stakes = tuple(play.result for play in self.plays), self.game.stakes
        if self.method == "search":
            return partial(_search, results, stakes)
        batch = _Batch(games_done, self.games_at_a_time, self.turns)
        if results:
            return partial(_roll_out_plays, results, stakes, batch)
        return partial(_roll_out_cube, self.game.position, stakes, batch)

    def progress(self, findings: Findings) -> float:
        """Estimate the share of the work that is done.

        It is 1 once the equities have settled and the choice is clear, or enough has been tried.
        """
        if not findings.games or self.method == "search":
            return float(findings.games > 0)
        worst = max(findings.equity(option).error for option in range(len(findings.sums)))
        needed = max(_FEWEST_GAMES, findings.games * (worst / WANTED_ERROR) ** 2)
        for margin in self.margins(findings):
            # An exact tie will never be told apart, and needs no more games to show it.
            errors = _CLEAR_ERRORS * margin.error / max(abs(margin.value), WANTED_ERROR)
            needed = max(needed, findings.games * errors**2)
        return min(findings.games / min(needed, _MOST_GAMES), 1)

    def margins(self, findings: Findings) -> list[Estimate]:
        """Estimate the best play's lead over the next.

        For the cube, estimate what a double gains, and then what a pass gains.
        """
        if self.plays:
            return [findings.lead(*findings.ranked()[:2])]
        rolling, taken = findings.equity(0), findings.equity(1)
        passed = Estimate(PASS - rolling.value, rolling.error)
        doubling = findings.lead(1, 0) if taken.value < PASS else passed
        return [doubling, Estimate(taken.value - PASS, taken.error)]

    def chances(self, findings: Findings, option: int) -> Chances:
        """Give an option's chances, held to what is possible.

        Taking the luck out of a rollout can leave them a little beyond that.
        """
        stakes = self.game.stakes
        return possible(findings.mean_chances(option, stakes), self._board(option), stakes)

    def equity(self, findings: Findings, option: int) -> Estimate:
        """Estimate an option's equity, held to what is possible as its chances are."""
        is_taken = not self.plays and option == 1
        within = equity_range(self._board(option), self.game.stakes, is_taken)
        mean = findings.equity(option)
        return mean._replace(value=within.nearest(mean.value))

    def scored_plays(self, findings: Findings) -> list[ScoredPlay]:
        """List the plays as an assessment holds them, the best first."""
        ranked = findings.ranked()
        return [
            ScoredPlay(
                self.plays[each],
                rounded(self.chances(findings, each)),
                DEPTHS[self.method],
                is_tied=not findings.lead(ranked[0], each).is_clear,
            )
            for each in ranked
        ]

    def cube_action(self, findings: Findings) -> ProperAction:
        return ProperAction.of(self.cube_values(findings, take_point=0))

    def cube_values(self, findings: Findings, take_point: float) -> CubeValues:
        chances = self.chances(findings, 0)._replace(cubeful=None)
        rolling, taken = (self.equity(findings, option).value for option in (0, 1))
        return CubeValues(rolling, taken, chances, take_point, DEPTHS[self.method])

    def _board(self, option: int) -> Position:
        return self.plays[option].result if self.plays else self.game.position


def contenders(assessment: Assessment, *wanted: Play | None) -> tuple[Play, ...]:
    """Choose the two best plays, a third if it is close, and the first few of `wanted`."""
    ranking = assessment.ranking()[:_MOST_LEADERS]
    close = (each.play for place, each in enumerate(ranking) if place < 2 or each.loss < _CLOSE)
    return tuple({play.result: play for play in (*close, *wanted) if play}.values())[:_MOST_PLAYS]


def _added(one: list[list[float]], other: list[list[float]]) -> list[list[float]]:
    if not other:
        return one
    return [list(map(sum, zip(*rows, strict=True))) for rows in zip(one, other, strict=True)]


def _search(results: Sequence[Position], stakes: Stakes, evaluator: RolloutEvaluator) -> Outcomes:
    return [[chances] for chances in evaluator.evaluate(results, DEEPEST, stakes)]


def _roll_out_plays(
    results: Sequence[Position], stakes: Stakes, batch: _Batch, evaluator: RolloutEvaluator
) -> Outcomes:
    theirs = stakes.seen_by(Side.BLACK)
    games = (
        evaluator.roll_out(result.flipped(), theirs, CubeStart.FREE, *batch) for result in results
    )
    return [[chances.flipped() for chances in each] for each in games]


def _roll_out_cube(
    position: Position, stakes: Stakes, batch: _Batch, evaluator: RolloutEvaluator
) -> Outcomes:
    starts = CubeStart.ROLLING_ON, CubeStart.TAKEN
    return [evaluator.roll_out(position, stakes, start, *batch) for start in starts]
