"""Reading and writing deeper searches and rollouts."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, cast, delete, insert, select, update

from goldpoint.store.tables import inquiries


class StoredInquiry(NamedTuple):
    """JSON is left as text."""

    id: str
    game_id: str | None
    seq: int | None
    question: str
    findings: str


def add(connection: Connection, learner: str, now: datetime, **values: Any) -> None:
    connection.execute(insert(inquiries).values(learner_id=learner, started_at=now, **values))


def find(connection: Connection, learner: str, inquiry_id: str) -> StoredInquiry | None:
    as_text = (cast(column, Text) for column in inquiries.c["question", "findings"])
    query = select(*inquiries.c["id", "game_id", "seq"], *as_text)
    row = connection.execute(query.filter_by(learner_id=learner, id=inquiry_id)).first()
    return StoredInquiry(*row) if row else None


def save_findings(connection: Connection, inquiry_id: str, findings: object) -> None:
    connection.execute(update(inquiries).filter_by(id=inquiry_id).values(findings=findings))


def keep_latest(connection: Connection, learner: str, count: int) -> None:
    own = select(inquiries.c.id).filter_by(learner_id=learner)
    older = list(connection.scalars(own.order_by(inquiries.c.started_at.desc()).offset(count)))
    connection.execute(delete(inquiries).where(inquiries.c.id.in_(older)))
