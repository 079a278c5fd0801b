"""When the coach stops the game to offer another try."""

from goldpoint.coach.grades import Grade
from goldpoint.rules.record import Turn
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.table import Table

_QUIET_TURNS = 2
"""After a pause, a player gets this many turns without one, so that the coach does not nag."""


def pauses(table: Table, turn: Turn, settings: Settings) -> bool:
    """Whether the game should wait after `turn`, whose verdict is in the table."""
    can_retry = turn == table.record.fresh_turn and not (turn.first_try or table.is_finished)
    if settings.pause == "never" or not can_retry:
        return False
    floor = Grade(settings.pause).floor
    is_pause, quiet = False, 0
    for own in (each.scored for each in table.record.turns if each.side is turn.side):
        verdict = table.verdicts.get(own.seq)
        is_bad = verdict is not None and verdict.loss >= floor and own.seq not in table.hinted
        is_pause = is_bad and not quiet
        quiet = _QUIET_TURNS if is_pause else max(quiet - 1, 0)
    return is_pause and table.is_coached(turn.side, settings)
