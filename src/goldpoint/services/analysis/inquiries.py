"""Deciding what a deeper search or a rollout is to compare."""

from goldpoint.coach.inquiries import Inquiry, Method, contenders
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Game
from goldpoint.rules.plays import Play
from goldpoint.services.analysis.advisor import Advisor

STEP_SECONDS = 60
"""The deadline of one step. A few dozen back games take far longer than any other task."""


def inquiry_into(game: Game, method: Method, advisor: Advisor, *wanted: Play | None) -> Inquiry:
    """Into the roll of a game with White on roll, or else its cube. Raises `IllegalError`."""
    if game.roll is None:
        if refusal := game.stakes.why_not_double(game.turn):
            raise IllegalError("illegal_double.nothing_to_roll_out", cause=refusal)
        # Advice on the cube is as deep a search as there is.
        return Inquiry(game, (), "rollout")
    plays = contenders(advisor.analysis(game.position, game.roll, game.stakes), *wanted)
    if len(plays) < 2:
        raise IllegalError("illegal_action.no_choice")
    return Inquiry(game, plays, method)
