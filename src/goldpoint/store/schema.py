"""This module tells which version of the tables a database holds, and brings it up to date."""

from sqlalchemy import Column, Connection, MetaData, String, Table, insert, inspect, select

from goldpoint.store import tables
from goldpoint.store.errors import StorageError

LATEST = 16
"""The last migration's number is kept here, so that Alembic is loaded only to upgrade."""
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def version(connection: Connection, name: str) -> int:
    """Read a database's version, 0 if it is empty. Raises `StorageError` if it cannot be opened."""
    present = set(inspect(connection).get_table_names())
    if not present:
        return 0
    found = None
    if {_VERSION.name, tables.learners.name} <= present:
        found = connection.scalar(select(_VERSION))
    if found is None:
        raise StorageError("unavailable.foreign_database", name=name)
    if found not in map(str, range(1, LATEST + 1)):
        raise StorageError("unavailable.newer_database", name=name)
    return int(found)


def bring_up_to_date(connection: Connection) -> None:
    if inspect(connection).has_table(_VERSION.name):
        migrate(connection)
    else:
        tables.metadata.create_all(connection)
        _VERSION.create(connection)
        connection.execute(insert(_VERSION).values(version_num=str(LATEST)))


def migrate(connection: Connection, target: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "goldpoint.store:migrations")
    command.upgrade(config, target)
