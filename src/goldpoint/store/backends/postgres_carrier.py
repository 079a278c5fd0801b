"""This module carries notices between servers by PostgreSQL's LISTEN and NOTIFY."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any

import psycopg
from sqlalchemy import Engine, exc, func, select

from goldpoint.store.notices import Listener

_CHANNEL = "goldpoint"
_CHECK_SECONDS = 2
"""The listener makes sure of its connection this often, or tries for another."""
_FAILURES = (psycopg.Error, exc.DBAPIError, exc.TimeoutError)
_log = logging.getLogger(__name__)


class PostgresCarrier:
    """This carrier sends in order on one thread, and listens on another by its own connection."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._sender = ThreadPoolExecutor(1, "notify")
        self._listener: threading.Thread | None = None
        self._closing = threading.Event()

    def send(self, line: str) -> None:
        with suppress(RuntimeError):  # It has been closed.
            self._sender.submit(self._notify, line)

    def listen(self, receive: Listener) -> None:
        if self._listener is None:
            self._listener = threading.Thread(
                target=self._keep_listening, args=(receive,), name="listen", daemon=True
            )
            self._listener.start()

    def close(self) -> None:
        self._closing.set()
        self._sender.shutdown(cancel_futures=True)

    def _notify(self, line: str) -> None:
        try:
            with self._engine.begin() as connection:
                connection.execute(select(func.pg_notify(_CHANNEL, line)))
        except _FAILURES as error:
            _log.warning("The other servers could not be told of a change: %s", error)

    def _keep_listening(self, receive: Listener) -> None:
        while not self._closing.is_set():
            with suppress(*_FAILURES):
                pooled = self._engine.raw_connection()
                connection: Any = pooled.driver_connection
                pooled.detach()
                with closing(connection):
                    self._listen_on(connection, receive)
            self._closing.wait(_CHECK_SECONDS)

    def _listen_on(self, connection: psycopg.Connection[Any], receive: Listener) -> None:
        connection.autocommit = True
        connection.execute(f"LISTEN {_CHANNEL}")
        receive(None)
        while not self._closing.is_set():
            for notice in connection.notifies(timeout=_CHECK_SECONDS):
                receive(notice.payload)
            connection.execute("SELECT 1")
