"""A backup's rows are staged in a temporary file, so that each game's can be read together."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from goldpoint.services.errors import StorageError

_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE staged (name TEXT, owner TEXT, item, position INTEGER, text TEXT);
CREATE UNIQUE INDEX staged_key ON staged (name, owner, item);
"""


class Staged(NamedTuple):
    """`Staged` is a backup's row. No other in its table may have the same `owner` and `item`."""

    table: str
    owner: str
    item: int | str
    position: int
    """The position is the row's place in the backup's table."""
    text: str


class StagedRows:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def add(self, row: Staged) -> bool:
        """Stage a row. Returns False if its key is taken."""
        statement = "INSERT OR IGNORE INTO staged VALUES (?, ?, ?, ?, ?)"
        return self._connection.execute(statement, row).rowcount == 1

    def table(self, name: str) -> Iterator[Staged]:
        """Yield all of a table's rows, in the order of their keys."""
        return self._select("name = ? ORDER BY owner, item", name)

    def of(self, name: str, owner: str) -> list[Staged]:
        return list(self._select("name = ? AND owner = ? ORDER BY item", name, owner))

    def last_item(self, name: str, owner: str) -> int:
        return int(
            next(self._select("name = ? AND owner = ? ORDER BY item DESC", name, owner)).item
        )

    def orphan(self, name: str, parent: str) -> Staged | None:
        """Find a row whose owner has no row in the parent table."""
        owners = "SELECT owner FROM staged WHERE name = ?"
        return next(self._select(f"name = ? AND owner NOT IN ({owners})", name, parent), None)

    def _select(self, condition: str, *values: str) -> Iterator[Staged]:
        rows: Iterable[Staged] = self._connection.execute(
            f"SELECT * FROM staged WHERE {condition}", values
        )
        return map(Staged._make, rows)


@contextmanager
def open_stage() -> Iterator[StagedRows]:
    """Open an empty stage in a temporary file. Raises `StorageError` if the disk has no room."""
    try:
        # A database without a name is a file that goes when it is closed.
        with closing(sqlite3.connect("")) as connection:
            connection.executescript(_SCHEMA)
            yield StagedRows(connection)
    except sqlite3.OperationalError as error:
        raise StorageError("unavailable.no_room_for_backup") from error
