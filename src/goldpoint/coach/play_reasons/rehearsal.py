"""This module explains a stock error, so that a learner's first verdict waits for no loading."""

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.play_reasons.commentary import Diagnosis, diagnose
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import START


def rehearse(evaluator: Evaluator) -> Diagnosis:
    """Judge and explain a poor opening play."""
    roll = Roll.of(3, 1)
    verdict = analyse(START, roll, evaluator).judge(parse_play(START, roll, "24/20"), evaluator)
    return diagnose(verdict, evaluator)
