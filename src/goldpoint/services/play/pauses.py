"""The coach stops the game at some errors, to offer another try."""

from goldpoint.coach.grading.grades import Grade
from goldpoint.rules.record import Turn
from goldpoint.services.play.seated_game import SeatedGame

_QUIET_TURNS = 2
"""After a pause, a player gets this many turns without one, so that the coach does not nag."""


def earns_pause(game: SeatedGame, turn: Turn, least: Grade, is_all_that_is_said: bool) -> bool:
    """Tell whether a side's latest turn is bad enough for a pause, and long enough after the last.

    Where the coach speaks of errors only in a pause, it pauses at every one that is bad enough, or
    silence would mislead.
    """
    verdict = game.verdicts.get(turn.seq)
    if verdict is None or verdict.loss < least.floor:
        return False
    if is_all_that_is_said:
        return True
    if turn.seq in game.hinted:
        return False
    earlier = [each for each in game.record.turns if each.side is turn.side and each.seq < turn.seq]
    # Verdicts cannot show which turns paused, since one that was made late stopped nothing.
    return not any(each.first_try or each.seq in game.waived for each in earlier[-_QUIET_TURNS:])
