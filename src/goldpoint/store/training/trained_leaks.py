"""These queries read and write when a learner began to train each leak."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, select

from goldpoint.store.tables import trained_leaks
from goldpoint.store.upserts import upsert


def add(connection: Connection, learner: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Store when each leak's training began. Of two times for one leak, the earlier is kept."""
    row = upsert(connection, trained_leaks).values(learner_id=learner)
    query = row.on_conflict_do_update(
        index_elements=["learner_id", "tendency"],
        set_={"began_at": row.excluded.began_at},
        where=trained_leaks.c.began_at > row.excluded.began_at,
    )
    connection.execute(query, rows)


def after(connection: Connection, learner: str, tendency: str, limit: int) -> list[dict[str, Any]]:
    """List a learner's next few trained leaks after `tendency`, in the order of their names."""
    query = select(*trained_leaks.c["tendency", "began_at"]).filter_by(learner_id=learner)
    query = query.where(trained_leaks.c.tendency > tendency).order_by(trained_leaks.c.tendency)
    return [row._asdict() for row in connection.execute(query.limit(limit))]
