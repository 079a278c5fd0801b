"""These queries read and write requests for deeper searches and rollouts."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, cast, delete, insert, select, update

from goldpoint.store.tables import inquiries


class StoredLookRequest(NamedTuple):
    """A `StoredLookRequest` is a request and what it has found so far, with its JSON as text."""

    id: str
    question: str
    findings: str
    started_at: str


_REQUESTS = select(*(cast(inquiries.c[name], Text) for name in StoredLookRequest._fields))


def add(connection: Connection, learner: str, now: datetime, **values: Any) -> None:
    connection.execute(insert(inquiries).values(learner_id=learner, started_at=now, **values))


def find(connection: Connection, learner: str, request_id: str) -> StoredLookRequest | None:
    query = _REQUESTS.where(inquiries.c.learner_id == learner, inquiries.c.id == request_id)
    row = connection.execute(query).first()
    return StoredLookRequest._make(row) if row else None


def latest(connection: Connection, learner: str) -> list[StoredLookRequest]:
    """List the few requests that are kept for a learner, the latest first."""
    query = _REQUESTS.where(inquiries.c.learner_id == learner)
    found = connection.execute(query.order_by(inquiries.c.started_at.desc()))
    return list(map(StoredLookRequest._make, found))


def save_findings(connection: Connection, request_id: str, findings: object) -> None:
    connection.execute(update(inquiries).filter_by(id=request_id).values(findings=findings))


def keep_latest(connection: Connection, learner: str, count: int) -> None:
    own = select(inquiries.c.id).filter_by(learner_id=learner)
    older = list(connection.scalars(own.order_by(inquiries.c.started_at.desc()).offset(count)))
    connection.execute(delete(inquiries).where(inquiries.c.id.in_(older)))
