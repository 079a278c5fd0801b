"""These queries read and write which cards a learner has removed, and when."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, delete, select

from goldpoint.store.tables import removed_cards
from goldpoint.store.upserts import upsert

_REMOVALS = select(*removed_cards.c["name", "removed_at"])


def put(connection: Connection, learner: str, moments: Mapping[str, int]) -> None:
    """Note when cards were removed, by name. Of two times for one card, the later is kept."""
    if not moments:
        return
    row = upsert(connection, removed_cards).values(learner_id=learner)
    query = row.on_conflict_do_update(
        index_elements=["learner_id", "name"],
        set_={"removed_at": row.excluded.removed_at},
        where=removed_cards.c.removed_at < row.excluded.removed_at,
    )
    connection.execute(query, [{"name": name, "removed_at": at} for name, at in moments.items()])


def find(connection: Connection, learner: str, names: Sequence[str]) -> dict[str, int]:
    """Read when each of those cards was removed, in microseconds, if it was."""
    query = _REMOVALS.filter_by(learner_id=learner).where(removed_cards.c.name.in_(names))
    return {name: at for name, at in connection.execute(query) if isinstance(at, int)}


def forget(connection: Connection, learner: str, names: Sequence[str]) -> None:
    query = delete(removed_cards).filter_by(learner_id=learner)
    connection.execute(query.where(removed_cards.c.name.in_(names)))


def after(connection: Connection, learner: str, name: str, limit: int) -> list[dict[str, Any]]:
    """List a learner's next few removed cards after `name`, in the order of their names."""
    query = _REMOVALS.filter_by(learner_id=learner).where(removed_cards.c.name > name)
    found = connection.execute(query.order_by(removed_cards.c.name).limit(limit))
    return [row._asdict() for row in found]
