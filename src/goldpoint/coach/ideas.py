"""What mistakes are grouped by: the id of their principle."""

from collections.abc import Mapping
from functools import cache

from goldpoint.coach.cube_reasons import CUBE_PRINCIPLES, cube_principle
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.reasons import principle_of
from goldpoint.coach.principles import principles
from goldpoint.engine.protocol import Evaluator

OTHER = "other"
"""The idea of an error that no principle fits."""
LESSON_IDEAS = ("points", "shots", "hits", "back-checkers", "race", "the-cube")
"""What older data is grouped by, until it has been made again. Each is a lesson's name."""


@cache
def taught() -> Mapping[str, str]:
    """Every principle's id, with the name of the lesson that leads to it."""
    of_plays = {name: principle.lesson for name, principle in principles().items()}
    return {**of_plays, **CUBE_PRINCIPLES}


def is_idea(text: str) -> bool:
    return text == OTHER or text in taught() or text in LESSON_IDEAS


def idea_of(verdict: Verdict | CubeVerdict, evaluator: Evaluator) -> str:
    """The principle that an error breaks."""
    if isinstance(verdict, CubeVerdict):
        return OTHER if verdict.is_a_redoubling else cube_principle(verdict, evaluator)
    principle = principle_of(verdict, evaluator)
    return principle.id if principle else OTHER
