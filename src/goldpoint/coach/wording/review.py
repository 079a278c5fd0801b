"""This module puts a review's figures into plain words."""

from goldpoint.coach.reviews.review import Tally
from goldpoint.coach.reviews.standards import FEWEST_RANKED, Standard, height_of_pr
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say

_SAME_PLAY, _SAME_LUCK = 2.0, 0.15


def is_ranked(tally: Tally) -> bool:
    return tally.decisions >= FEWEST_RANKED


def standard(tally: Tally) -> str:
    """Name the standard of play that a tally shows, or say that it has too few decisions."""
    rating = tally.rating
    if rating is None or not is_ranked(tally):
        return say(Message.of("skill_and_luck.unranked"))
    return standard_name(Standard.at(height_of_pr(rating)))


def standard_name(standard: Standard) -> str:
    return say(Message(f"standard.{standard.name.lower()}"))


def skill_and_luck(who: Message, own: Tally, other: Tally) -> str:
    """Compare two players' skill and luck, as in `You played better and rolled worse.`"""
    if not (own.luck or other.luck or own.decisions or other.decisions):
        return say(Message.of("skill_and_luck.no_play"))
    luck = _compared(own.luck - other.luck, _SAME_LUCK)
    if own.rating is None or other.rating is None:
        return say(Message.of("skill_and_luck.luck", who=who, luck=luck))
    play = _compared(other.rating - own.rating, _SAME_PLAY)
    return say(Message.of("skill_and_luck.both", who=who, play=play, luck=luck))


def _compared(lead: float, same: float) -> Message:
    if abs(lead) < same:
        return Message.of("skill_and_luck.same")
    return Message.of("skill_and_luck.better") if lead > 0 else Message.of("skill_and_luck.worse")
