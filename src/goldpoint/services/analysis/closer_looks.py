"""This module decides what a deeper search or a rollout is to compare."""

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.closer_looks import CloserLook, Method, contenders
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Game
from goldpoint.rules.plays import Play

STEP_SECONDS = 60
"""One step has this deadline. A few dozen back games take far longer than any other task."""


def closer_look_at(
    game: Game, method: Method, assessment: Assessment | None, *wanted: Play | None
) -> CloserLook:
    """Plan a closer look at an assessed roll or, if there is no assessment, at the cube.

    The game has White on roll. Raises `IllegalError` if it holds no choice.
    """
    if assessment is None:
        if refusal := game.stakes.why_not_double(game.turn):
            raise IllegalError("illegal_double.nothing_to_roll_out", cause=refusal)
        # Advice on the cube is as deep a search as there is.
        return CloserLook(game, (), "rollout" if method == "search" else method)
    plays = contenders(assessment, *wanted)
    if len(plays) < 2:
        raise IllegalError("illegal_action.no_choice")
    return CloserLook(game, plays, method)
