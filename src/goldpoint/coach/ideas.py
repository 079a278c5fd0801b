"""This module finds the idea that a mistake is grouped by, which is its principle's id."""

from collections.abc import Mapping
from functools import cache

from goldpoint.coach.cube_reasons import CUBE_PRINCIPLES, cube_principle
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.reasons import principle_of
from goldpoint.coach.principles import principles
from goldpoint.engine.protocol import Evaluator

OTHER = "other"
"""This is the idea of an error that no principle fits."""
LESSON_IDEAS = ("points", "shots", "hits", "back-checkers", "race", "the-cube")
"""Older data is grouped by these names of lessons, until it has been made again."""


@cache
def taught() -> Mapping[str, str]:
    """Map every principle's id to the name of the lesson that leads to it."""
    of_plays = {name: principle.lesson for name, principle in principles().items()}
    return {**of_plays, **CUBE_PRINCIPLES}


def is_idea(text: str) -> bool:
    return text == OTHER or text in taught() or text in LESSON_IDEAS


def idea_of(verdict: Verdict | CubeVerdict, evaluator: Evaluator) -> str:
    """Find the id of the principle that an error breaks, or `OTHER` if none fits."""
    if isinstance(verdict, CubeVerdict):
        return OTHER if verdict.is_a_redoubling else cube_principle(verdict, evaluator)
    principle = principle_of(verdict, evaluator)
    return principle.id if principle else OTHER
