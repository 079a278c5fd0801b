"""Every count's recount, and its boards, whichever file has them."""

from tests.coach import meanings, recounts
from tests.coach.counts import attack, back, priming, risk
from tests.coach.recounts import bare, listed

RECOUNTS, OF_PLAYS = dict(recounts.RECOUNTS), dict(meanings.OF_PLAYS)
for module in (attack, back, priming, risk):
    RECOUNTS |= module.RECOUNTS
    OF_PLAYS |= module.MEANINGS


def term(scope, name, better, worse, start):
    """A number and its points, for a term such as `gain.shots`."""
    boards = {"better": better, "worse": worse, "before": start}
    if scope in boards:
        return RECOUNTS[name](boards[scope], start)
    (high, first), (low, second) = (RECOUNTS[name](x, start) for x in (better, worse))
    if scope == "gain":
        return bare(high - low)
    had = RECOUNTS[name](start, start)[1]
    sets = {
        "only": first - second,
        "only_worse": second - first,
        "made": first - second - had,
        "kept": (first - second) & had,
        "instead": second - first - had,
    }
    return listed(sets[scope])
