"""These queries read and write requests for deeper searches and rollouts."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, cast, delete, insert, select, update

from goldpoint.store.tables import inquiries


class StoredCloserLook(NamedTuple):
    """A stored closer look keeps its JSON as text."""

    id: str
    question: str
    findings: str
    started_at: str


_INQUIRIES = select(*(cast(inquiries.c[name], Text) for name in StoredCloserLook._fields))


def add(connection: Connection, learner: str, now: datetime, **values: Any) -> None:
    connection.execute(insert(inquiries).values(learner_id=learner, started_at=now, **values))


def find(connection: Connection, learner: str, inquiry_id: str) -> StoredCloserLook | None:
    query = _INQUIRIES.where(inquiries.c.learner_id == learner, inquiries.c.id == inquiry_id)
    row = connection.execute(query).first()
    return StoredCloserLook._make(row) if row else None


def latest(connection: Connection, learner: str) -> list[StoredCloserLook]:
    """List the few closer looks that are kept for a learner, the latest first."""
    query = _INQUIRIES.where(inquiries.c.learner_id == learner)
    found = connection.execute(query.order_by(inquiries.c.started_at.desc()))
    return list(map(StoredCloserLook._make, found))


def save_findings(connection: Connection, inquiry_id: str, findings: object) -> None:
    connection.execute(update(inquiries).filter_by(id=inquiry_id).values(findings=findings))


def keep_latest(connection: Connection, learner: str, count: int) -> None:
    own = select(inquiries.c.id).filter_by(learner_id=learner)
    older = list(connection.scalars(own.order_by(inquiries.c.started_at.desc()).offset(count)))
    connection.execute(delete(inquiries).where(inquiries.c.id.in_(older)))
