"""What to say when it is the score, and not the board, that makes a play wrong."""

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.grades import Grade
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.notation import format_play
from goldpoint.rules.position import Side


def what_the_score_changes(worse: Verdict, voice: Voice) -> str | None:
    """None unless the worse play would be as good with gammons at their usual worth."""
    stakes, best, other = worse.stakes, worse.best_chances, worse.chances
    counts_no_gammons = stakes.jacoby and stakes.points(1) == 1
    usual_loss = best.cubeless - other.cubeless
    if not (stakes.length or counts_no_gammons) or usual_loss >= Grade.INACCURACY.floor / 2:
        return None
    better = voice.better or format_play(worse.best.steps)
    gains = {
        "wins more games": best.win - other.win,
        "wins more gammons": (best.win_gammon - other.win_gammon) / 2,
        "loses fewer gammons": (other.lose_gammon - best.lose_gammon) / 2,
    }
    gain = max(gains, key=gains.__getitem__)
    if gains[gain] < 0.002:
        return None
    if gain != "wins more games":
        whose = voice.own if gain == "wins more gammons" else voice.their
        cause = f"At this score {whose} gammons matter more than usual"
    elif counts_no_gammons:
        cause = "By the Jacoby rule gammons do not count yet"
    elif max(map(stakes.away, Side)) <= stakes.points(1):
        cause = "At this score the game decides the match and gammons do not count"
    else:
        cause = "At this score winning the game matters more than usual, beside gammons"
    return f"{cause}, and {better} {gain}."
