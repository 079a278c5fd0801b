"""These messages name the sides, both for a file's notes and for the words layer."""

from goldpoint.rules.messages import Message

WHITE = Message.of("side.white")
BLACK = Message.of("side.black")


def person(name: str) -> Message:
    """Name a side by what its player is called."""
    return Message.of("side.named", name=name)
