"""This module adds up a whole match's decisions, and groups its errors by what they share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from goldpoint.coach.grading.cube import PASS, CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.positions.kinds import Kind, kind_of
from goldpoint.coach.reviews.review import Decision, GameReview, Tally, total
from goldpoint.engine.match_equity import match_wins
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes


class SideReport(NamedTuple):
    whole: Tally
    """This is the sum of the games' tallies."""
    checkers: Tally
    cube: Tally
    by_kind: dict[Kind, float]
    by_score: dict[tuple[int, int], float]
    """Both hold the equity lost in errors. A score is this side's points and then the other's."""


def side_report(games: Sequence[tuple[Stakes, GameReview]], side: Side) -> SideReport:
    """Add up one side's decisions in a match, given each game's first stakes and its review."""
    own = [
        (stakes, each)
        for stakes, review in games
        for each in review.decisions
        if each.side is side and not each.had_help
    ]
    by_kind, by_score = Counter[Kind](), Counter[tuple[int, int]]()
    for stakes, each in own:
        if each.verdict.grade.is_error:
            by_kind.update({_kind(each): each.loss})
            by_score.update({(stakes.score(side), stakes.score(side.opponent)): each.loss})
    return SideReport(
        total(review.tallies[side] for _, review in games),
        _tally(each for _, each in own if isinstance(each.verdict, Verdict)),
        _tally(each for _, each in own if isinstance(each.verdict, CubeVerdict)),
        dict(by_kind),
        dict(by_score),
    )


def match_chance(decision: Decision) -> float:
    """Work out White's chance of winning a match to a score, once a choice has been made."""
    verdict = decision.verdict
    if isinstance(verdict, Verdict):
        stakes, equity, on_roll = verdict.stakes, verdict.chances.equity, decision.side
    else:
        stakes, equity, on_roll = verdict.game.movers_stakes, _equity(verdict), verdict.game.turn
    won, lost = (match_wins(stakes, sign * stakes.points(1)) for sign in (1, -1))
    chance = min(max(lost + (won - lost) * (equity + 1) / 2, 0), 1)
    return chance if on_roll is Side.WHITE else 1 - chance


def _equity(verdict: CubeVerdict) -> float:
    values = verdict.values
    known = {
        None: values.no_double,
        CubeAction.DOUBLE: min(values.double_take, PASS),
        CubeAction.PASS: PASS,
    }
    return known.get(verdict.action, values.double_take)


def _kind(decision: Decision) -> Kind:
    verdict = decision.verdict
    return kind_of(verdict.position if isinstance(verdict, Verdict) else verdict.game.position)


def _tally(decisions: Iterable[Decision]) -> Tally:
    return Tally.of(decisions, luck=0)
