import json
import sqlite3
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
from goldpoint.store.action_codec import decode_action, encode_action
from goldpoint.store.database import FILE_NAME, Database, StorageError
from goldpoint.store.tables import metadata


def test_the_migrations_build_the_declared_tables(tmp_path):
    with closing(Database(tmp_path)) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    path = tmp_path / FILE_NAME
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match=FILE_NAME):
        Database(tmp_path)
    assert path.read_bytes() == b"not a database" * 100


def test_a_newer_database_is_refused(tmp_path):
    Database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StorageError, match="newer Goldpoint"):
        Database(tmp_path)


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
    assert decode_action(json.loads(stored)) == action
