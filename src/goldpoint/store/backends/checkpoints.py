"""A checkpoint moves SQLite's write-ahead log into the main file, which is then whole by itself."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

_INTERVAL_SECONDS = 1
"""All the writes in this interval share one checkpoint."""
_BRIEF_WAIT_SECONDS = 0.05
"""Every writer waits while a checkpoint waits for a reader."""


class Checkpoints:
    """`Checkpoints` empties the log soon after each write, taking its turn among the writers."""

    def __init__(self, writer: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._writer = writer
        self._due, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._keep_up, name="checkpoints", daemon=True)
        self._thread.start()

    def make_soon(self) -> None:
        self._due.set()

    def make_now(self, wait_seconds: float = _BRIEF_WAIT_SECONDS) -> None:
        """Empty the log. If a reader or a full disk prevents it, it is tried again soon."""
        self._due.clear()
        is_blocked = True
        with suppress(DBAPIError), self._writer() as connection:
            usual_wait = connection.exec_driver_sql("PRAGMA busy_timeout").scalar()
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {wait_seconds * 1000:.0f}")
            try:
                checkpoint = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
                is_blocked = checkpoint.scalar_one()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual_wait}")
        if is_blocked:
            self.make_soon()

    def close(self) -> None:
        """Stop, with a last checkpoint if one is due."""
        self._closing.set()
        self._thread.join()

    def _keep_up(self) -> None:
        is_last = False
        while not is_last:
            is_last = self._closing.wait(_INTERVAL_SECONDS)
            if self._due.is_set():
                self.make_now()
