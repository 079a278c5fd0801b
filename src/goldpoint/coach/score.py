"""When it is the score, and not the board, that makes a play wrong."""

from goldpoint.coach.account import Ending
from goldpoint.coach.analysis import Verdict
from goldpoint.coach.grades import Grade
from goldpoint.engine.match_equity import worth
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes

_LEAST_GAIN = 0.002
_NOTABLE_SHIFT = 0.2
"""How far a gammon's value must be from the usual before the score is blamed."""


def what_the_score_changes(worse: Verdict) -> Message | None:
    """How the score makes a play wrong; None unless it would do at gammons' usual worth."""
    stakes, best, other = worse.stakes, worse.best_chances, worse.chances
    counts_no_gammons = stakes.jacoby and stakes.points(1) == 1
    usual_loss = best.cubeless - other.cubeless
    if not (stakes.length or counts_no_gammons) or usual_loss >= Grade.INACCURACY.floor / 2:
        return None
    gains = {
        Ending.WINS: best.win - other.win,
        Ending.GAMMONS_WON: (best.win_gammon - other.win_gammon) / 2,
        Ending.GAMMONS_LOST: (other.lose_gammon - best.lose_gammon) / 2,
    }
    gain = max(gains, key=gains.__getitem__)
    if gains[gain] < _LEAST_GAIN:
        return None
    if gain is not Ending.WINS and counts_no_gammons:
        return None
    if counts_no_gammons:
        return Message.of("score.jacoby")
    own, theirs = (_gammon_values(stakes, side) for side in Side)
    if gain is Ending.GAMMONS_WON:
        return Message.of("score.own_gammons") if max(own) >= 1 + _NOTABLE_SHIFT else None
    if gain is Ending.GAMMONS_LOST:
        return Message.of("score.their_gammons") if max(theirs) >= 1 + _NOTABLE_SHIFT else None
    if max(map(stakes.away, Side)) <= stakes.points(1):
        return Message.of("score.last_game")
    return Message.of("score.games") if min(*own, *theirs) <= 1 - _NOTABLE_SHIFT else None


def _gammon_values(stakes: Stakes, winner: Side) -> list[float]:
    """What a side's gammon adds to its win, where 1 is usual: now, and after any double."""
    doubled = [stakes.doubled(side.opponent) for side in Side if stakes.may_double(side)]
    sign = 1 if winner is Side.WHITE else -1
    return [sign * worth(each, sign * each.points(2)) - 1 for each in (stakes, *doubled)]
