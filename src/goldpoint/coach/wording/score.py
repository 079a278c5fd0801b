"""What to say when it is the score, and not the board, that makes a play wrong."""

from enum import Enum

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.grades import Grade
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.notation import format_play
from goldpoint.rules.position import Side


class _Gain(Enum):
    GAMES = "wins more games"
    OWN_GAMMONS = "wins more gammons"
    THEIR_GAMMONS = "loses fewer gammons"


def what_the_score_changes(worse: Verdict, voice: Voice) -> str | None:
    """How the score makes a play wrong; None unless it would do at gammons' usual worth."""
    stakes, best, other = worse.stakes, worse.best_chances, worse.chances
    counts_no_gammons = stakes.jacoby and stakes.points(1) == 1
    usual_loss = best.cubeless - other.cubeless
    if not (stakes.length or counts_no_gammons) or usual_loss >= Grade.INACCURACY.floor / 2:
        return None
    better = voice.better or format_play(worse.best.steps)
    gains = {
        _Gain.GAMES: best.win - other.win,
        _Gain.OWN_GAMMONS: (best.win_gammon - other.win_gammon) / 2,
        _Gain.THEIR_GAMMONS: (other.lose_gammon - best.lose_gammon) / 2,
    }
    gain = max(gains, key=gains.__getitem__)
    if gains[gain] < 0.002:
        return None
    if gain is not _Gain.GAMES:
        whose = voice.own if gain is _Gain.OWN_GAMMONS else voice.their
        cause = f"At this score {whose} gammons matter more than usual"
    elif counts_no_gammons:
        cause = "By the Jacoby rule gammons do not count yet"
    elif max(map(stakes.away, Side)) <= stakes.points(1):
        cause = "At this score the game decides the match and gammons do not count"
    else:
        cause = "At this score winning the game matters more than usual, beside gammons"
    return f"{cause}, and {better} {gain.value}."
