"""Which errors the coach stops the game for, to offer another try."""

from goldpoint.coach.grades import Grade
from goldpoint.rules.record import Turn
from goldpoint.services.play.seated_game import SeatedGame

_QUIET_TURNS = 2
"""After a pause, a player gets this many turns without one, so that the coach does not nag."""


def earns_pause(game: SeatedGame, turn: Turn, least: Grade) -> bool:
    """Whether a side's latest turn is bad enough, and far enough from its last pause."""

    def is_bad(own: Turn) -> bool:
        verdict = game.verdicts.get(own.seq)
        return verdict is not None and verdict.loss >= least.floor and own.seq not in game.hinted

    if not is_bad(turn.scored):
        return False
    is_pause, quiet = False, 0
    for own in (each.scored for each in game.record.turns if each.side is turn.side):
        is_pause = not quiet and is_bad(own)
        quiet = _QUIET_TURNS if is_pause else max(quiet - 1, 0)
    return is_pause
