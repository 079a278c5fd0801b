"""An error is data: a key that names the cause, with its arguments."""

import errno
from functools import partial
from typing import Any

from goldpoint.rules.messages import Message

_SYSTEM_CAUSES: dict[int | None, Message] = {
    errno.ENOENT: Message.of("system_cause.no_such_file"),
    errno.EACCES: Message.of("system_cause.not_permitted"),
    errno.EISDIR: Message.of("system_cause.is_a_folder"),
    errno.ENOTDIR: Message.of("system_cause.not_a_folder"),
    errno.EEXIST: Message.of("system_cause.exists"),
    errno.ENOSPC: Message.of("system_cause.disk_full"),
    errno.EROFS: Message.of("system_cause.read_only"),
}


def system_cause(error: OSError) -> Message | str | None:
    """Say why a file cannot be used. A rare cause is left in the system's own words."""
    return _SYSTEM_CAUSES.get(error.errno, error.strerror)


class GoldpointError(Exception):
    """A player may be told about this failure, in the words of `goldpoint.words.catalogue.say`."""

    def __init__(self, key: str, /, **arguments: object) -> None:
        super().__init__(key, *([arguments] if arguments else []))
        self.message = Message(key, arguments)

    @property
    def code(self) -> str:
        """Name the kind of cause for programs, by the first part of the key."""
        return self.message.key.partition(".")[0]

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process sends its errors back pickled.
        return partial(type(self), self.message.key, **self.message.arguments), ()


class InputError(GoldpointError, ValueError):
    """The input was refused."""


class InvalidError(InputError):
    """The input is not a position, roll or play at all."""


class IllegalError(InputError):
    """The input is well formed, but against the rules here."""


class AmbiguousError(InputError):
    """The input could mean more than one thing."""
