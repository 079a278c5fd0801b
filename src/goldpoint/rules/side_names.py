"""The names of the sides as messages, which both a file's notes and the words layer use."""

from goldpoint.rules.messages import Message

WHITE = Message.of("side.white")
BLACK = Message.of("side.black")


def person(name: str) -> Message:
    """Name a side by what its player is called."""
    return Message.of("side.named", name=name)
