"""A review's figures in plain words."""

from goldpoint.coach.review import Tally
from goldpoint.words.phrases import capitalised

_STANDARDS = ((3, "world class"), (8, "strong"), (16, "steady"), (30, "casual"))
_FEWEST_RANKED = 20
"""About one game's decisions."""
_SAME_PLAY, _SAME_LUCK = 2.0, 0.15


def standard(tally: Tally) -> str:
    """The name for a rating, roughly by the computer's levels, if it rests on enough play."""
    rating = tally.rating
    if rating is None or tally.decisions < _FEWEST_RANKED:
        return "too few decisions to rank"
    return next((name for most, name in _STANDARDS if rating < most), "still learning")


def comparison(who: str, own: Tally, other: Tally) -> str:
    """Two players' skill and luck, like `You played better and rolled worse.`"""
    if not (own.luck or other.luck or own.decisions or other.decisions):
        return "There was no play to review."
    luck = _compared(own.luck - other.luck, _SAME_LUCK)
    if own.rating is None or other.rating is None:
        return f"{capitalised(who)} rolled {luck}."
    play = _compared(other.rating - own.rating, _SAME_PLAY)
    return f"{capitalised(who)} played {play} and rolled {luck}."


def _compared(lead: float, same: float) -> str:
    if abs(lead) < same:
        return "about as well"
    return "better" if lead > 0 else "worse"
