"""This module writes a play as people read it."""

from collections.abc import Sequence

from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Step
from goldpoint.words.catalogue import say


def shown_play(steps: Sequence[Step]) -> str:
    """Write a play in notation, which is alike in every language, or say that there was none."""
    return format_play(steps) if steps else say(Message.of("no_play"))
