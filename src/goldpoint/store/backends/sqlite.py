"""This backend keeps the data in a SQLite file in the data folder."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlalchemy import URL, Connection, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError, OperationalError

from goldpoint.store import schema
from goldpoint.store.backends.checkpoints import Checkpoints
from goldpoint.store.backends.data_folder import holding, make_private, require_writable
from goldpoint.store.errors import StorageError

FILE_NAME = "goldpoint.db"
_LOCK_SECONDS = 5
_CONNECTIONS = 20
"""There is one connection for each thread that may use the database."""
_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    # Without it, macOS reports as written what is still in the drive's cache.
    "fullfsync = ON",
    "foreign_keys = ON",
    "secure_delete = ON",
)
_PRIMARY_CODE = 0xFF
"""The mask selects the part of SQLite's error code that gives the kind of failure."""
_DISK_FAILURES = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
)


class Sqlite:
    def __init__(self, folder: Path) -> None:
        self._path = folder.absolute() / FILE_NAME
        self.name = str(self._path)
        require_writable(self._path)
        self._to_close = ExitStack()
        self._to_close.enter_context(holding(folder))
        make_private(self._path)
        self._engine = create_engine(
            URL.create("sqlite", database=self.name),
            connect_args={"timeout": _LOCK_SECONDS},
            pool_size=_CONNECTIONS,
            # The one that was used last is the likeliest to have its pages still.
            pool_use_lifo=True,
            hide_parameters=True,
        )
        event.listen(self._engine, "connect", _configure)
        self._write_lock = threading.Lock()
        self._claims, self._claims_lock = set[str](), threading.Lock()
        self._checkpoints = Checkpoints(self._writer)
        self._to_close.callback(self._engine.dispose)
        self._to_close.callback(self._checkpoints.close)

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def _writer(self) -> Iterator[Connection]:
        # Left to SQLite, writers would wait by sleeping and trying again, in no order.
        with self._write_lock, self._engine.connect() as connection:
            try:
                yield connection
            finally:
                # Without this, the pool would not clear up after a commit that has failed.
                connection.rollback()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._writer() as connection:
            # One that began as a reader would fail at once if another process had got in first.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()
            self._checkpoints.make_soon()

    def checkpoint(self) -> None:
        """Make the main file whole by itself, which it is not when new or after a crash."""
        self._checkpoints.make_now()

    def purge(self) -> None:
        """Rewrite the file, since copies of deleted rows can remain in its pages' unused parts."""
        try:
            with self._writer() as connection:
                connection.exec_driver_sql("VACUUM")
        finally:
            self._checkpoints.make_now(_LOCK_SECONDS)

    def identity(self) -> str:
        # The path alone may be the same in two containers.
        return f"{self._path.resolve().as_uri()} {self._path.stat().st_ino}"

    def close(self) -> None:
        self._to_close.close()

    def version(self) -> int:
        if not self._path.exists():
            return 0
        # An ordinary connection would write to the file, even one that is about to be refused.
        address = read_only_uri(self._path)
        looking = create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(address, uri=True), poolclass=NullPool
        )
        try:
            with looking.connect() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok":
                    return schema.version(connection, self.name)
        except OperationalError:
            raise
        except (DBAPIError, UnicodeDecodeError):
            pass
        raise StorageError("unavailable.damaged_database", name=self.name)

    def lock_schema(self, connection: Connection) -> None:
        """Do nothing, since a writer has locked the whole file already."""

    @contextmanager
    def claim(self, job: str) -> Iterator[bool]:
        """Try to claim a job. The file has one server, so only its own threads can compete."""
        with self._claims_lock:
            is_free = job not in self._claims
            self._claims.add(job)
        try:
            yield is_free
        finally:
            if is_free:
                self._claims.discard(job)

    def new_carrier(self) -> None:
        """Return no carrier, since a SQLite file has no other server to tell of a change."""

    def failure(self, cause: Exception) -> StorageError:
        """Make the error for a player, blaming the disk only when the disk has failed."""
        match getattr(cause, "sqlite_errorcode", 0) & _PRIMARY_CODE:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return StorageError("unavailable.database_locked")
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return StorageError("unavailable.database_corrupt")
            case code if code in _DISK_FAILURES:
                return StorageError("unavailable.folder_failed", cause=str(cause))
        return StorageError("unavailable.database_failed")


def read_only_uri(path: PurePath) -> str:
    """Make the URI that opens a file read-only.

    Every separator is escaped, since SQLite would refuse a network folder's server as a host.
    """
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself, sqlite3 keeps reads and schema changes out of transactions.
    connection.isolation_level = None
    # A damaged byte then spoils its own value, and not every query that meets it.
    connection.text_factory = lambda data: data.decode(errors="replace")
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")
