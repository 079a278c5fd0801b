"""When it is the score, and not the board, that makes a play wrong."""

from typing import NamedTuple

from goldpoint.coach.account import Ending
from goldpoint.coach.grades import Grade
from goldpoint.coach.verdict import Verdict
from goldpoint.engine.match_equity import worth
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes

_LEAST_GAIN = 0.002
_CHEAP, _DEAR = 0.8, 1.2
"""How far a gammon's value must be from the usual 1 before the score is blamed."""


class _Shift(NamedTuple):
    """What to say of a change in a gammon's worth: at this cube, or only after a double."""

    now: Message
    doubled: Message


_OWN_DEAR = _Shift(Message.of("score.own_gammons"), Message.of("score.doubled.own_gammons"))
_THEIRS_DEAR = _Shift(Message.of("score.their_gammons"), Message.of("score.doubled.their_gammons"))
_BOTH_CHEAP = _Shift(Message.of("score.games"), Message.of("score.doubled.games"))
_OWN_CHEAP = _Shift(
    Message.of("score.own_gammons_cheap"), Message.of("score.doubled.own_gammons_cheap")
)
_THEIRS_CHEAP = _Shift(
    Message.of("score.their_gammons_cheap"), Message.of("score.doubled.their_gammons_cheap")
)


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
    if gain is Ending.WINS and max(map(stakes.away, Side)) <= stakes.points(1):
        return Message.of("score.last_game")
    if shift := _shift(gain, stakes):
        return shift.now
    doubled = (stakes.doubled(side.opponent) for side in Side if stakes.may_double(side))
    return next((shift.doubled for each in doubled if (shift := _shift(gain, each))), None)


def _shift(gain: Ending, stakes: Stakes) -> _Shift | None:
    """The change in a gammon's worth that favours what the best play gains, if there is one."""
    own, theirs = (_gammon_value(stakes, side) for side in Side)
    if gain is Ending.GAMMONS_WON:
        return _OWN_DEAR if own >= _DEAR else None
    if gain is Ending.GAMMONS_LOST:
        return _THEIRS_DEAR if theirs >= _DEAR else None
    if own <= _CHEAP:
        return _BOTH_CHEAP if theirs <= _CHEAP else _OWN_CHEAP
    return _THEIRS_CHEAP if theirs <= _CHEAP else None


def _gammon_value(stakes: Stakes, winner: Side) -> float:
    """What a side's gammon adds to its win, where 1 is usual."""
    sign = 1 if winner is Side.WHITE else -1
    return sign * worth(stakes, sign * stakes.points(2)) - 1
