"""Failures as data: a key that names the cause, with its arguments."""

from functools import partial
from typing import Any

from goldpoint.rules.messages import Message


class GoldpointError(Exception):
    """A failure that a player may be told about. `goldpoint.words.catalogue.say` words it."""

    def __init__(self, key: str, /, **arguments: object) -> None:
        super().__init__(key, *([arguments] if arguments else []))
        self.message = Message(key, arguments)

    @property
    def code(self) -> str:
        """The kind of cause, for programs: the first part of the key."""
        return self.message.key.partition(".")[0]

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process sends its errors back pickled.
        return partial(type(self), self.message.key, **self.message.arguments), ()


class InputError(GoldpointError, ValueError):
    """Input that was refused."""


class InvalidError(InputError):
    """Not a position, roll or play at all."""


class IllegalError(InputError):
    """Well formed, but against the rules here."""


class AmbiguousError(InputError):
    """Could mean more than one thing."""
