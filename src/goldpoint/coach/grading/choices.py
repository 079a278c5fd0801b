"""This module writes a choice as a short text that is the same in every language."""

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.notation import format_play

NO_DOUBLE = "no double"


def choice_text(verdict: Verdict | CubeVerdict) -> str:
    """Write the choice that a verdict judges: a play's notation, or the action with the cube."""
    if isinstance(verdict, Verdict):
        return format_play(verdict.play.steps)
    return str(verdict.action or NO_DOUBLE)


def best_text(verdict: Verdict | CubeVerdict) -> str:
    """Write a verdict's best choice, in the same form as `choice_text`."""
    if isinstance(verdict, Verdict):
        return format_play(verdict.best.steps)
    return str(verdict.best or NO_DOUBLE)


def cube_action(text: str) -> CubeAction | None:
    """Read a choice with the cube. Raises `ValueError`."""
    return None if text == NO_DOUBLE else CubeAction(text)
