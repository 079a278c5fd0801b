"""Connections that stay checked out, since SQLAlchemy's pool costs as much as a SQLite query."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, LifoQueue

from sqlalchemy import Connection, Engine, exc


class KeptConnections:
    """Lends each of a few connections to one thread at a time."""

    def __init__(self, engine: Engine, count: int, wait_seconds: float | None = None) -> None:
        self._engine, self._wait_seconds = engine, wait_seconds
        # The one that was used last is the likeliest to have its pages still.
        self._idle = LifoQueue[Connection | None]()
        for _ in range(count):
            self._idle.put(None)

    @contextmanager
    def lend(self) -> Iterator[Connection]:
        """A connection, whose work is rolled back unless it is committed.

        Raises SQLAlchemy's `TimeoutError` if none comes free in time.
        """
        try:
            connection = self._idle.get(timeout=self._wait_seconds)
        except Empty:
            raise exc.TimeoutError from None
        try:
            connection = connection or self._engine.connect()
            try:
                yield connection
            finally:
                connection.rollback()
        except BaseException:
            # The pool clears up after a failed commit, which `rollback` alone does not.
            if failed := connection:
                connection = None
                failed.close()
            raise
        finally:
            self._idle.put(connection)

    def close(self) -> None:
        """Give those that are not lent out back to the pool."""
        taken = []
        with suppress(Empty):
            while True:
                taken.append(self._idle.get_nowait())
        for connection in taken:
            self._idle.put(None)
            if connection:
                connection.close()
