"""A review's figures in plain words."""

from goldpoint.coach.reviews.review import Tally
from goldpoint.coach.reviews.standards import FEWEST_RANKED, Standard, height_of_pr
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import capitalised

_SAME_PLAY, _SAME_LUCK = 2.0, 0.15


def is_ranked(tally: Tally) -> bool:
    return tally.decisions >= FEWEST_RANKED


def standard(tally: Tally) -> str:
    """The name for a rating, roughly by the computer's levels, if it rests on enough play."""
    rating = tally.rating
    if rating is None or not is_ranked(tally):
        return "too few decisions to rank"
    return standard_name(Standard.at(height_of_pr(rating)))


def standard_name(standard: Standard) -> str:
    return say(Message(f"standard.{standard.name.lower()}"))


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
