"""This module finds the words that teach a principle."""

from typing import NamedTuple

from goldpoint.coach.ideas import taught
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say


class Teaching(NamedTuple):
    id: str
    lesson: str
    title: str
    maxim: str
    holds: str
    fails: str
    """This says when the principle does not hold."""


def teaching(principle: str) -> Teaching:
    """Look up a principle's lesson and words by its id, which must be a key of `taught()`."""
    parts = (say(Message(f"principle.{principle}.{part}")) for part in Teaching._fields[2:])
    return Teaching(principle, taught()[principle], *parts)
