"""The files of a SQLite database: who may read them, what they hold, and how they fail."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest
from sqlalchemy import exc, insert

from goldpoint.store.backends import sqlite
from goldpoint.store.backends.sqlite import FILE_NAME
from goldpoint.store.database import Database
from goldpoint.store.errors import StorageError
from goldpoint.store.people.learners import add_learner
from goldpoint.store.tables import seats
from harness.processes import wait_until
from harness.refusals import refused


def modes(folder):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in (folder, *folder.iterdir())}


def enrol(database, learner):
    with database.writing() as connection:
        add_learner(connection, learner)


def learners_in_a_copy(folder):
    with closing(sqlite3.connect(shutil.copy(folder / FILE_NAME, folder.parent))) as copy:
        return [learner for (learner,) in copy.execute("SELECT id FROM learners ORDER BY id")]


PRIVATE = {
    "data": 0o700,
    **dict.fromkeys([FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", "goldpoint.lock"], 0o600),
}


def test_a_new_folder_is_private_whatever_the_umask(tmp_path):
    usual = os.umask(0)
    try:
        with closing(Database(tmp_path / "data")):
            assert modes(tmp_path / "data") == PRIVATE
    finally:
        os.umask(usual)


def test_an_open_folder_that_a_crash_left_becomes_private_and_whole(tmp_path):
    running, folder = tmp_path / "running", tmp_path / "data"
    Database(running).close()
    with closing(sqlite3.connect(running / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("INSERT INTO learners (id, settings) VALUES ('ann', '{}')")
        shutil.copytree(running, folder)
    for path in (folder, *folder.glob("goldpoint.db*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    assert learners_in_a_copy(folder) == []
    with closing(Database(folder)):
        assert modes(folder) == PRIVATE
        assert learners_in_a_copy(folder) == ["ann"]


@pytest.mark.parametrize(("mode", "others"), [(0o755, ["index.html"]), (0o1777, [])])
def test_a_folder_with_another_use_stays_open_but_the_database_does_not(tmp_path, mode, others):
    tmp_path.chmod(mode)
    for name in others:
        (tmp_path / name).touch()
    before = modes(tmp_path)
    with closing(Database(tmp_path)):
        assert before.items() <= modes(tmp_path).items()
        assert modes(tmp_path)[FILE_NAME] == 0o600


def test_the_file_alone_catches_up_once_a_reader_lets_it(tmp_path):
    folder = tmp_path / "data"
    with closing(Database(folder)) as database:
        assert learners_in_a_copy(folder) == []
        with database.reading() as reader:
            reader.exec_driver_sql("SELECT * FROM learners").all()
            enrol(database, "ann")
            database._backend.checkpoint()
            assert learners_in_a_copy(folder) == []
        wait_until(lambda: (folder / f"{FILE_NAME}-wal").stat().st_size == 0)
        assert learners_in_a_copy(folder) == ["ann"]


def test_the_file_alone_is_whole_after_a_stop_though_another_program_has_it_open(tmp_path):
    folder = tmp_path / "data"
    database = Database(folder)
    with closing(sqlite3.connect(folder / FILE_NAME)) as other:
        other.execute("SELECT * FROM learners").fetchall()
        enrol(database, "ann")
        database.close()
        assert learners_in_a_copy(folder) == ["ann"]


def test_a_locked_database_is_said_to_be_locked(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_LOCK_SECONDS", 0)
    with closing(Database(tmp_path)) as database:
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
            other.execute("BEGIN IMMEDIATE")
            with refused(StorageError, "Another program has locked"):
                enrol(database, "ann")
        enrol(database, "ann")


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        ("PRAGMA max_page_count = 1", "Is the disk full"),
        ("PRAGMA query_only = ON", "full or read-only"),
        ("DROP TABLE learners", "cannot use its database just now"),
    ],
)
def test_only_the_disks_failures_are_put_down_to_the_disk(tmp_path, harm, words):
    def write():
        with database.writing() as connection:
            connection.exec_driver_sql(harm)
            add_learner(connection, "ann" * 10_000)

    with closing(Database(tmp_path)) as database, refused(StorageError, words):
        write()


def test_a_failed_statement_puts_no_name_in_the_log(tmp_path):
    seat = insert(seats).values(match_id="none", side="white", name="Wilhelmina")
    with (
        closing(Database(tmp_path)) as database,
        pytest.raises(exc.IntegrityError) as failure,
        database.writing() as connection,
    ):
        connection.execute(seat)
    assert "Wilhelmina" not in str(failure.value)
