"""This module finds how a player goes wrong, such as doubling too late or hitting too seldom."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.positions.shots import danger
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import BAR, Position


class Tendency(StrEnum):
    MISSED_DOUBLES = "missed-doubles"
    EARLY_DOUBLES = "early-doubles"
    WRONG_TAKES = "wrong-takes"
    WRONG_PASSES = "wrong-passes"
    HITS_SELDOM = "hits-seldom"
    HITS_OFTEN = "hits-often"
    TOO_SAFE = "too-safe"
    TOO_LOOSE = "too-loose"
    RUNS_SOON = "runs-soon"
    RUNS_LATE = "runs-late"
    FEW_POINTS = "few-points"
    BURIES = "buries"


class _Lean(NamedTuple):
    """A play leans this way if its `count`, times `sign`, is at least `gap` above the best's."""

    count: Callable[[Position], int]
    sign: int
    gap: int = 1

    def is_shown(self, result: Position, best: Position) -> bool:
        return self.sign * (self.count(result) - self.count(best)) >= self.gap


def _hits(result: Position) -> int:
    return result.other[BAR]


@lru_cache(256)
def _shots(result: Position) -> int:
    return danger(result).total


def _back_checkers(result: Position) -> int:
    """Count the mover's checkers from the opponent's bar point back, the bar included."""
    return sum(result.own[18:])


def _good_points(result: Position) -> int:
    return sum(count > 1 for count in result.own[3:9])


def _deep_checkers(result: Position) -> int:
    return sum(result.own[:3])


_OF_PLAYS = {
    Tendency.HITS_SELDOM: _Lean(_hits, -1),
    Tendency.HITS_OFTEN: _Lean(_hits, 1),
    Tendency.TOO_SAFE: _Lean(_shots, -1, gap=4),
    Tendency.TOO_LOOSE: _Lean(_shots, 1, gap=4),
    Tendency.RUNS_SOON: _Lean(_back_checkers, -1),
    Tendency.RUNS_LATE: _Lean(_back_checkers, 1),
    Tendency.FEW_POINTS: _Lean(_good_points, -1),
    Tendency.BURIES: _Lean(_deep_checkers, 1),
}
OF_THE_CUBE = {
    CubeAction.DOUBLE: Tendency.MISSED_DOUBLES,
    None: Tendency.EARLY_DOUBLES,
    CubeAction.PASS: Tendency.WRONG_TAKES,
    CubeAction.TAKE: Tendency.WRONG_PASSES,
}
"""This maps each right choice with the cube to the tendency of a player who misses it."""


def leanings(position: Position, result: Position, best: Position) -> set[Tendency]:
    """Find the ways in which a play differs from the best one. In a race there are none."""
    if not position.has_contact:
        return set()
    return {name for name, lean in _OF_PLAYS.items() if lean.is_shown(result, best)}


def chances_offered(verdict: Verdict | CubeVerdict) -> set[Tendency]:
    """Find the ways in which some legal choice would have differed from the best one."""
    if isinstance(verdict, CubeVerdict):
        return set() if verdict.is_a_redoubling else {OF_THE_CUBE[verdict.best]}
    return leanings_open(verdict.position, verdict.roll, verdict.best.result)


def leanings_open(position: Position, roll: Roll, best: Position) -> set[Tendency]:
    """Find the ways in which some legal play of a roll differs from the best one."""
    if not position.has_contact:
        return set()
    results = [play.result for play in legal_plays(position, roll)]
    return {
        name
        for name, lean in _OF_PLAYS.items()
        if any(lean.is_shown(result, best) for result in results)
    }


def tendencies_shown(verdict: Verdict | CubeVerdict) -> set[Tendency]:
    """Find the ways in which a choice went wrong. One play can show several."""
    if not verdict.grade.is_error:
        return set()
    if isinstance(verdict, CubeVerdict):
        return chances_offered(verdict)
    return leanings(verdict.position, verdict.play.result, verdict.best.result)
