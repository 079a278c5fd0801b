"""A SQLite file in a data folder."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError, OperationalError

from goldpoint.store import schema
from goldpoint.store.errors import StorageError
from goldpoint.store.kept_connections import KeptConnections
from goldpoint.store.notices import Carrier, InProcess
from goldpoint.store.siblings import Sibling, SiblingCarrier

FILE_NAME = "goldpoint.db"
_LOCK_SECONDS = 5
_READERS, _READER_WAIT_SECONDS = 4, 30
# Without `fullfsync`, macOS reports as written what is still in the drive's cache.
_SETTINGS = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON")


class Sqlite:
    def __init__(self, folder: Path, sibling: Sibling | None = None) -> None:
        self._sibling = sibling
        self._path = folder.absolute() / FILE_NAME
        self.name = str(self._path)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            paths = [each for each in (folder, self._path) if each.exists()]
        except OSError as error:
            raise StorageError(
                "unavailable.folder_unusable", folder=folder, cause=error.strerror
            ) from error
        for path in paths:
            if not os.access(path, os.W_OK):
                raise StorageError("unavailable.read_only", path=path)
        url = URL.create("sqlite", database=self.name)
        self._engine = create_engine(
            url, connect_args={"timeout": _LOCK_SECONDS}, pool_size=_READERS + 1
        )
        event.listen(self._engine, "connect", _configure)
        self._readers = KeptConnections(self._engine, _READERS, _READER_WAIT_SECONDS)
        # Several would wait for each other by sleeping and trying again, in no order.
        self._writer = KeptConnections(self._engine, 1)

    def looking_up(self) -> AbstractContextManager[Connection]:
        return self._readers.lend()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._readers.lend() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._writer.lend() as connection:
            # One that began as a reader would fail at once if another process had got in first.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def close(self) -> None:
        self._readers.close()
        self._writer.close()
        self._engine.dispose()

    def version(self) -> int:
        if not self._path.exists():
            return 0
        # An ordinary connection would write to the file, even one that is about to be refused.
        address = f"{self._path.as_uri()}?mode=ro"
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
        """A writer has the whole file already."""

    def claim(self, job: str) -> AbstractContextManager[bool]:
        return self._sibling.claim_jobs() if self._sibling else nullcontext(True)

    def new_carrier(self) -> Carrier:
        return SiblingCarrier(self._sibling) if self._sibling else InProcess()

    def failure(self, cause: object) -> StorageError:
        return StorageError("unavailable.folder_failed", cause=str(cause))


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself, sqlite3 keeps reads and schema changes out of transactions.
    connection.isolation_level = None
    # A damaged byte then spoils its own value, and not every query that meets it.
    connection.text_factory = lambda data: data.decode(errors="replace")
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")
