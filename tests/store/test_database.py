import json
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from goldpoint.rules.actions import (
    CubeAction,
    Moved,
    MovedIllegally,
    Opened,
    Resigned,
    Rolled,
    TookBack,
)
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import START, Side
from goldpoint.store import schema
from goldpoint.store.database import Database
from goldpoint.store.errors import StorageError
from goldpoint.store.play.action_codec import decode_action, encode_action
from goldpoint.store.tables import metadata
from harness.refusals import refused


def test_the_migrations_build_the_declared_tables(place):
    with closing(Database(place)) as database, database.writing() as connection:
        assert schema.version(connection, "It") == schema.LATEST
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        schema.migrate(connection)
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert schema.version(connection, "It") == schema.LATEST


@pytest.mark.parametrize("url", ["mysql://localhost/club", "club", "postgresql://host:port/club"])
def test_only_a_postgres_url_is_taken(url):
    with refused(StorageError, "is like postgresql://"):
        Database(url)


@pytest.mark.parametrize(
    ("action", "stored"),
    [
        (Opened(2, 5), '["open", 2, 5]'),
        (Rolled(Roll(6, 1)), '["roll", 6, 1]'),
        (Moved(((13, 6), (8, 1))), '["move", [13, 6], [8, 1]]'),
        (Moved(()), '["move"]'),
        (MovedIllegally(START), '["illegal_move", "4HPwATDgc/ABMA"]'),
        (Resigned(Side.BLACK, 2), '["resign", "black", 2]'),
        (TookBack(), '["take_back"]'),
        (CubeAction.BEAVER, '["cube", "beaver"]'),
    ],
)
def test_the_stored_forms_of_actions(action, stored):
    assert json.dumps(encode_action(action)) == stored
    assert decode_action(stored) == action
