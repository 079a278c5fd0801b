"""This module states the stakes of an example."""

from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes
from goldpoint.words.catalogue import say


def stakes_line(stakes: Stakes, listener: Side) -> str:
    """State the stakes in a sentence, or return an empty string for a game without the cube."""
    if stakes.length:
        own, their = stakes.away(listener), stakes.away(listener.opponent)
        return say(Message.of("stakes.match", own_need=own, their_need=their))
    return say(Message.of("stakes.unlimited")) if stakes.cube else ""
