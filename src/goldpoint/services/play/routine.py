"""A routine turn needs no thought, so a learner may have it played for them."""

from enum import StrEnum

from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import has_choice
from goldpoint.rules.position import BAR, HOME, Position, all_home


class Routine(StrEnum):
    CLOSED_OUT = "closed_out"
    FORCED = "forced"
    BEAR_OFF = "bear_off"


def is_closed_out(position: Position) -> bool:
    return bool(position.own[BAR]) and position.flipped().home_points == len(HOME)


def routines(game: Game) -> list[Routine]:
    """List the ways in which the turn at hand is routine."""
    position, roll = game.position, game.roll
    holds = {
        Routine.CLOSED_OUT: game.phase is Phase.ROLL
        and is_closed_out(position)
        and not game.may_double,
        Routine.FORCED: roll and not has_choice(position, roll),
        Routine.BEAR_OFF: roll and all_home(position.own) and not position.has_contact,
    }
    return [routine for routine in Routine if holds[routine]]
