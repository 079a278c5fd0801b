"""This module finds when the score or the cube, and not the board, makes a play wrong.

Each is tested by changing it alone, and asking the engine again.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.assessment import ADVICE_DEPTH, FIRST_DEPTH
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.principles import SCORE
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes

CUBE = "play-to-the-cube"

_WOULD_DO = Grade.INACCURACY.floor


class _Test(NamedTuple):
    """A `_Test` says what a change of stakes must do to the gap between the two plays."""

    most_left: float
    least_shift: float
    doubt: float
    """The gap may shrink by this much when the engine looks a roll further."""


_TESTS = {SCORE: _Test(_WOULD_DO, 0.02, 0.08), CUBE: _Test(-0.01, 0.06, 0.04)}
"""A change of cube moves most gaps a little, so it must make the worse play the better."""


class Blame(NamedTuple):
    principle: str
    stakes: Stakes
    """The worse play would do at these stakes."""


def blame(worse: Verdict, evaluator: Evaluator) -> Blame | None:
    """Find a change of score, or else of cube, after which the worse play would be no error."""
    changes = _changes(worse.stakes)
    return next((each for each in changes if _would_do(worse, each, evaluator)), None)


def for_money(stakes: Stakes) -> Stakes:
    """Return stakes with the same cube, but no score and no Jacoby rule."""
    return Stakes(stakes.cube, beavers=stakes.beavers, cube_limit=stakes.cube_limit)


def _changes(stakes: Stakes) -> Iterator[Blame]:
    if stakes.length or stakes.points(2) == stakes.points(1):
        yield Blame(SCORE, for_money(stakes))
    for side in Side:
        handed_over = replace(stakes, cube=Cube(stakes.points(1), side.opponent), jacoby=False)
        if stakes.may_double(side) and handed_over.may_double(side.opponent):
            yield Blame(CUBE, handed_over)


def _would_do(worse: Verdict, change: Blame, evaluator: Evaluator) -> bool:
    """Tell whether a change of stakes removes the loss, and leaves no other play much better."""

    def gap(better: Play, stakes: Stakes, depth: int = ADVICE_DEPTH) -> float:
        high, low = evaluator.evaluate([better.result, worse.play.result], depth, stakes)
        return high.equity - low.equity

    test = _TESTS[change.principle]
    if gap(worse.best, change.stakes, FIRST_DEPTH) >= test.most_left + test.doubt:
        return False
    left = gap(worse.best, change.stakes)
    if left >= min(test.most_left, worse.loss / 2):
        return False
    # An owned cube ends the Jacoby rule, and the cube gets no credit for that.
    unchanged = replace(worse.stakes, jacoby=False) if change.principle == CUBE else worse.stakes
    if gap(worse.best, unchanged) - left < test.least_shift:
        return False
    best = analyse(worse.position, worse.roll, evaluator, change.stakes).best
    return best in (worse.best, worse.play) or gap(best, change.stakes) < _WOULD_DO
