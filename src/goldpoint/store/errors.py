"""These errors report that storage has failed, or that a stored game is damaged."""

from collections.abc import Iterator
from contextlib import contextmanager

from goldpoint.rules.errors import GoldpointError

_FROM_BAD_VALUES = (ValueError, TypeError, AttributeError, ArithmeticError, RecursionError)


class StorageError(GoldpointError):
    """The data cannot be read or written."""


class DamagedError(GoldpointError):
    """The database works, but this game holds a value that Goldpoint did not write."""


@contextmanager
def decoding_game() -> Iterator[None]:
    """Raise `DamagedError` in place of whatever a stored game's values fail with."""
    try:
        yield
    except _FROM_BAD_VALUES as error:
        raise DamagedError("damaged.game") from error
