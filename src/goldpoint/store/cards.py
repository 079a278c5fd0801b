"""Reading and writing the mistakes that a learner drills."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, case, func, insert, select, update

from goldpoint.store.tables import cards


class StoredCard(NamedTuple):
    name: str
    question: str
    idea: str
    schedule: Mapping[str, Any]
    due_at: datetime


_COLUMNS = [cards.c[name] for name in StoredCard._fields]


def find_card(connection: Connection, learner: str, name: str) -> StoredCard | None:
    row = connection.execute(select(*_COLUMNS).filter_by(learner_id=learner, name=name)).first()
    return StoredCard(*row) if row else None


def add_card(connection: Connection, learner: str, card: StoredCard) -> None:
    """Does nothing if the learner has that card."""
    if find_card(connection, learner, card.name) is None:
        connection.execute(insert(cards).values(learner_id=learner, **card._asdict()))


def save_card(connection: Connection, learner: str, card: StoredCard) -> None:
    query = update(cards).filter_by(learner_id=learner, name=card.name)
    connection.execute(query.values(card._asdict()))


def soonest(connection: Connection, learner: str, idea: str | None) -> StoredCard | None:
    query = select(*_COLUMNS).filter_by(learner_id=learner, **({"idea": idea} if idea else {}))
    row = connection.execute(query.order_by(cards.c.due_at, cards.c.name).limit(1)).first()
    return StoredCard(*row) if row else None


def counts(connection: Connection, learner: str, now: datetime) -> dict[str, tuple[int, int]]:
    """For each idea, how many cards are due and how many there are."""
    due = func.sum(case((cards.c.due_at <= now, 1), else_=0))
    query = select(cards.c.idea, due, func.count()).filter_by(learner_id=learner)
    return {
        idea: (due, total) for idea, due, total in connection.execute(query.group_by(cards.c.idea))
    }
