"""Opening the database and bringing it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError, IntegrityError, OperationalError

FILE_NAME = "goldpoint.db"


class StorageError(RuntimeError):
    """The data cannot be read or written. The message is fit to show to a player."""


class Database:
    def __init__(self, folder: Path) -> None:
        """Open the one in `folder`, creating or upgrading it. Raises `StorageError`."""
        path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._engine = _sqlite(path)
            with self.writing() as connection:
                _migrate(connection)
        except OSError as error:
            raise StorageError(f"Cannot use the data folder {folder}: {error.strerror}.") from error
        except DatabaseError as error:
            raise StorageError(f"Cannot open {path}: {error.orig}.") from error
        except CommandError as error:
            raise StorageError(f"{path} is from a newer Goldpoint; upgrade to open it.") from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction. Raises `StorageError` if it cannot be saved."""
        try:
            with self._engine.execution_options(writes=True).begin() as connection:
                yield connection
        except OperationalError as error:
            raise StorageError(
                f"Goldpoint cannot save to its data folder: {error.orig}."
            ) from error

    @contextmanager
    def writing_once(self) -> Iterator[Connection]:
        """A transaction that is dropped whole if another has already written one of its keys."""
        try:
            with self.writing() as connection:
                yield connection
        except IntegrityError:
            return

    def close(self) -> None:
        self._engine.dispose()


def _sqlite(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 15})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # Left to itself, sqlite3 keeps reads and schema changes out of transactions.
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA foreign_keys = ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer that began as a reader fails at once, without waiting, if another got in first.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "goldpoint.store:migrations")
    command.upgrade(config, "head")
