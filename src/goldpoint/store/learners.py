"""Reading and writing learners."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from goldpoint.store.tables import learners

_SETTINGS = select(learners.c.settings).filter_by(id=bindparam("learner"))


def add_learner(connection: Connection, learner: str) -> None:
    connection.execute(insert(learners).values(id=learner, settings={}))


def delete_learner(connection: Connection, learner: str) -> None:
    """Every row of theirs goes too."""
    connection.execute(delete(learners).filter_by(id=learner))


def lock(connection: Connection, learner: str) -> None:
    """Make any other transaction that calls this for the learner wait for the end of this one."""
    query = select(learners.c.id).filter_by(id=learner)
    connection.execute(query.with_for_update(key_share=True))


def find_settings(connection: Connection, learner: str) -> dict[str, Any]:
    return dict(connection.scalar(_SETTINGS, {"learner": learner}) or {})


def save_settings(connection: Connection, learner: str, settings: Mapping[str, Any]) -> None:
    connection.execute(update(learners).filter_by(id=learner).values(settings=settings))
