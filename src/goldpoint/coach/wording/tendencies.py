"""A tendency in words."""

from typing import NamedTuple

from goldpoint.coach.reviews.leaks import Leak
from goldpoint.coach.reviews.tendencies import Tendency
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say


class TendencyWords(NamedTuple):
    title: str
    leak: str
    """What is said to a player who has it, with no full stop."""
    chances: str
    """What its rate is out of."""


def tendency_words(tendency: Tendency) -> TendencyWords:
    parts = (say(Message(f"tendency.{tendency}.{part}")) for part in TendencyWords._fields)
    return TendencyWords(*parts)


def leak_sentence(leak: Leak) -> str:
    return say(Message.of("leak.costs", leak=tendency_words(leak.tendency).leak, cost=leak.cost))
