"""When it is the score or the cube, and not the board, that makes a play wrong.

Each is tested by changing it alone, and asking the engine again.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from goldpoint.coach.analysis import ADVICE_DEPTH, analyse
from goldpoint.coach.assessment import FIRST_DEPTH
from goldpoint.coach.grades import Grade
from goldpoint.coach.principles import SCORE
from goldpoint.coach.verdict import Verdict
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes

CUBE = "play-to-the-cube"
OF_THE_STAKES = (SCORE, CUBE)
"""The principles that are read from the engine's figures, and not from the boards."""

_WOULD_DO = Grade.INACCURACY.floor
_LEAST_SHIFT = {SCORE: 0.015, CUBE: 0.05}
"""How much of the loss must go. The cube moves most gaps a little, so more is asked of it."""
_DOUBT = 0.04
"""How far a gap may shrink when the engine looks a roll further."""


class Blame(NamedTuple):
    principle: str
    stakes: Stakes
    """Those at which the worse play would do."""


def blame(worse: Verdict, evaluator: Evaluator) -> Blame | None:
    """The change of score, or else of cube, after which the worse play would be no error."""
    changes = _changes(worse.stakes)
    return next((each for each in changes if _would_do(worse, each, evaluator)), None)


def for_money(stakes: Stakes) -> Stakes:
    """The same cube, with no score and no Jacoby rule."""
    return Stakes(stakes.cube, beavers=stakes.beavers, cube_limit=stakes.cube_limit)


def _changes(stakes: Stakes) -> Iterator[Blame]:
    if stakes.length or stakes.points(2) == stakes.points(1):
        yield Blame(SCORE, for_money(stakes))
    for side in Side:
        handed_over = replace(stakes, cube=Cube(stakes.points(1), side.opponent), jacoby=False)
        if stakes.may_double(side) and handed_over.may_double(side.opponent):
            yield Blame(CUBE, handed_over)


def _would_do(worse: Verdict, change: Blame, evaluator: Evaluator) -> bool:
    """Whether the change takes away the loss, and no play at all is then much better."""

    def gap(stakes: Stakes, depth: int) -> float:
        best, played = evaluator.evaluate([worse.best.result, worse.play.result], depth, stakes)
        return best.equity - played.equity

    least_shift = _LEAST_SHIFT[change.principle]
    most = min(_WOULD_DO, worse.loss - least_shift)
    if gap(change.stakes, FIRST_DEPTH) >= most + _DOUBT:
        return False
    left = gap(change.stakes, ADVICE_DEPTH)
    if left >= most:
        return False
    # An owned cube ends the Jacoby rule, and the cube gets no credit for that, or for the depth.
    unchanged = replace(worse.stakes, jacoby=False)
    if change.principle == CUBE and gap(unchanged, ADVICE_DEPTH) - left < least_shift:
        return False
    analysis = analyse(worse.position, worse.roll, evaluator, change.stakes)
    return analysis.judge(worse.play, evaluator).loss < _WOULD_DO
