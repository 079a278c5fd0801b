"""This module opens the database and its transactions, whichever kind of database it is."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, exc, make_url

from goldpoint.store import schema
from goldpoint.store.backends.postgres import Postgres
from goldpoint.store.backends.sqlite import Sqlite
from goldpoint.store.errors import StorageError
from goldpoint.store.notices import Notices

_log = logging.getLogger(__name__)


class Database:
    """A `Database` opens SQLite or PostgreSQL transactions. Any method may raise `StorageError`."""

    identity: str
    """The identity tells this database from any other, even a copy. A move may change it."""

    def __init__(self, place: Path | str) -> None:
        """Open a data folder or a PostgreSQL URL, creating or upgrading the tables."""
        backend = Sqlite(place) if isinstance(place, Path) else _at_url(place)
        self._backend = backend
        self.notices = Notices(backend.new_carrier())
        try:
            if backend.version() < schema.LATEST:
                with backend.writing() as connection:
                    backend.lock_schema(connection)
                    schema.bring_up_to_date(connection)
            backend.checkpoint()
            self.identity = backend.identity()
        except exc.DBAPIError as error:
            self.close()
            cause = str(error.orig).partition("\n")[0].rstrip(".")
            raise StorageError("unavailable.cannot_open", name=backend.name, cause=cause) from error
        except StorageError:
            self.close()
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Open a transaction for reading, in which every query sees the same moment."""
        with self._reporting(), self._backend.reading() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Open one transaction, which is on the disk by the time it ends."""
        with self._reporting(), self._backend.writing() as connection:
            yield connection

    @contextmanager
    def writing_once(self) -> Iterator[Connection]:
        """Open a transaction that is dropped whole if another has written one of its keys."""
        with suppress(exc.IntegrityError), self.writing() as connection:
            yield connection

    @contextmanager
    def claim(self, job: str) -> Iterator[bool]:
        """Try to claim `job`, and yield False if another thread or server is doing it."""
        with self._reporting(), self._backend.claim(job) as is_free:
            yield is_free

    def purge(self) -> None:
        """Leave nothing that has been deleted readable in the files. Writers wait meanwhile."""
        with self._reporting():
            self._backend.purge()

    def close(self) -> None:
        self.notices.close()
        self._backend.close()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.DataError, exc.ProgrammingError):
            # These are the fault of what was asked, and not of the database.
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = getattr(error, "orig", TimeoutError("no connection came free"))
            _log.warning("The database failed: %s", cause)
            raise self._backend.failure(cause) from error


def _at_url(address: str) -> Postgres:
    with suppress(exc.ArgumentError, ValueError):
        url = make_url(address.strip())
        if url.get_backend_name() in ("postgres", "postgresql"):
            return Postgres(url)
    raise StorageError("unavailable.bad_database_url")
