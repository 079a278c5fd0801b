"""This module names a player's tendencies, and describes those that are leaks."""

from goldpoint.coach.reviews.leaks import Leak
from goldpoint.coach.reviews.tendencies import Tendency
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say


def tendency_title(tendency: Tendency) -> str:
    return say(Message(f"tendency.{tendency}.title"))


def leak_sentence(leak: Leak) -> str:
    """Tell a player that they have a leak, and what it costs."""
    return say(Message(f"tendency.{leak.tendency}.leak", {"cost": leak.cost}))


def leak_evidence(leak: Leak) -> str:
    """Say how often a player went wrong in the way of a leak, and in how many chances."""
    counts = {"errors": leak.sums.errors, "chances": leak.sums.chances}
    return say(Message(f"tendency.{leak.tendency}.evidence", counts))
