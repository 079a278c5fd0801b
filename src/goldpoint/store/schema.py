"""Telling which version of the tables a database holds, and bringing it up to date."""

from sqlalchemy import Connection, inspect, text

from goldpoint.store import tables
from goldpoint.store.errors import StorageError

LATEST = 4
"""The last migration. Knowing it here saves loading Alembic at most starts."""


def version(connection: Connection, name: str) -> int:
    """0 for an empty database. Raises `StorageError` unless this Goldpoint can open it."""
    present = set(inspect(connection).get_table_names())
    if not present:
        return 0
    found = None
    if {"alembic_version", tables.learners.name} <= present:
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is None:
        raise StorageError(f"{name} holds another program's tables, and has not been changed.")
    if found not in map(str, range(1, LATEST + 1)):
        raise StorageError(
            f"{name} is from a newer Goldpoint, and has not been changed. Upgrade to open it."
        )
    return int(found)


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "goldpoint.store:migrations")
    command.upgrade(config, "head")
