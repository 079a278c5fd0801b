"""Reading and writing learners."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, insert, select, update

from goldpoint.store.tables import learners


def add_learner(connection: Connection, learner: str) -> None:
    connection.execute(insert(learners).values(id=learner, settings={}))


def find_settings(connection: Connection, learner: str) -> dict[str, Any]:
    return dict(connection.execute(select(learners.c.settings).filter_by(id=learner)).scalar_one())


def save_settings(connection: Connection, learner: str, settings: Mapping[str, Any]) -> None:
    connection.execute(update(learners).filter_by(id=learner).values(settings=settings))
