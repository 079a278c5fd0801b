"""This module names a stored choice in the reader's language."""

from goldpoint.coach.grading.choices import cube_action
from goldpoint.rules.messages import Message
from goldpoint.words.phrases import notation


def worded_choice(text: str) -> Message:
    """Name a choice that `choice_text` wrote, which is stored alike in every language."""
    try:
        return Message(f"stored_choice.{cube_action(text) or 'no_double'}")
    except ValueError:
        return notation(text)
