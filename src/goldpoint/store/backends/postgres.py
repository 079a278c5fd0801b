"""This backend keeps the data in PostgreSQL, where several servers may share it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, func, select

from goldpoint.store import schema
from goldpoint.store.errors import StorageError
from goldpoint.store.notices import Carrier

_WAIT_SECONDS = 3
"""The wait is this long for a connection, and for a sign of life on one that has lain idle."""
_STATEMENT_SECONDS = 8
_CONNECTIONS = 10


class Postgres:
    def __init__(self, url: URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        patient = url.set(query={"connect_timeout": str(_WAIT_SECONDS), **url.query})
        try:
            self.engine = create_engine(
                patient.set(drivername="postgresql+psycopg"),
                pool_pre_ping=True,
                pool_size=_CONNECTIONS,
                max_overflow=0,
                pool_timeout=_WAIT_SECONDS,
                hide_parameters=True,
            )
        except ImportError as error:
            raise StorageError("unavailable.no_postgres_driver") from error
        event.listen(self.engine, "do_connect", _connect)
        event.listen(self.engine, "connect", _configure)
        # The pool pings a connection before it hands it out.
        event.listen(self.engine, "checkin", partial(_set_patience, _WAIT_SECONDS))
        event.listen(self.engine, "checkout", partial(_set_patience, _STATEMENT_SECONDS))

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection

    def writing(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    def checkpoint(self) -> None:
        """Do nothing, since PostgreSQL looks after its own files."""

    def purge(self) -> None:
        """Do nothing, since PostgreSQL reuses the room of deleted rows by itself in time."""

    def identity(self) -> str:
        cluster = "SELECT system_identifier || ' ' || current_database() FROM pg_control_system()"
        with self.engine.connect() as connection:
            return str(connection.exec_driver_sql(cluster).scalar_one())

    def close(self) -> None:
        self.engine.dispose()

    def version(self) -> int:
        with self.engine.connect() as connection:
            return schema.version(connection, self.name)

    def lock_schema(self, connection: Connection) -> None:
        """Wait for any other server's migration, and then take as long as ours needs."""
        _set_patience(None, connection.connection.driver_connection)
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext("schema"))))

    @contextmanager
    def claim(self, job: str) -> Iterator[bool]:
        """Try to lock a job. The lock ends with its connection, so a dead server blocks nothing."""
        with self.writing() as connection:
            yield bool(
                connection.scalar(select(func.pg_try_advisory_xact_lock(func.hashtext(job))))
            )

    def new_carrier(self) -> Carrier:
        # psycopg is an optional library.
        from goldpoint.store.backends.postgres_carrier import PostgresCarrier

        return PostgresCarrier(self.engine)

    def failure(self, cause: Exception) -> StorageError:
        """Make the error for a player. It omits the cause, which may name hosts and users."""
        return StorageError("unavailable.database_failed")


def _connect(_dialect: object, _record: object, arguments: Any, options: Any) -> object:
    # psycopg is an optional library.
    from goldpoint.store.backends.postgres_connection import ImpatientConnection

    connection = ImpatientConnection.connect(*arguments, **options)
    connection.patience = _WAIT_SECONDS
    return connection


def _set_patience(seconds: float | None, connection: Any, *_: object) -> None:
    if connection is not None:
        connection.patience = seconds


def _configure(connection: Any, _: object) -> None:
    connection.execute("SET TIME ZONE 'UTC'")
    connection.commit()
