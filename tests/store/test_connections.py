"""A connection that is lent again carries nothing over from its last use."""

from contextlib import closing

import pytest
from sqlalchemy import exc, func, insert, select

from goldpoint.store.database import Database
from goldpoint.store.people.learners import add_learner
from goldpoint.store.tables import hints, learners


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


def test_writing_goes_on_after_a_commit_that_failed(database):
    def write_an_orphan():
        with database.writing() as connection:
            connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
            connection.execute(insert(hints).values(game_id="none", seq=0))

    with pytest.raises(exc.IntegrityError):
        write_an_orphan()
    with database.writing() as connection:
        assert connection.execute(select(hints)).all() == []


def test_a_reader_sees_one_moment_and_then_the_next(database):
    counting = select(func.count()).select_from(learners)
    with database.reading() as reader:
        assert reader.scalar(counting) == 0
        with database.writing() as writer:
            add_learner(writer, "ann")
        assert reader.scalar(counting) == 0
    with database.reading() as reader:
        assert reader.scalar(counting) == 1
