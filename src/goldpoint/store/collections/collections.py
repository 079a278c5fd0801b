"""These queries read and write collections and their positions."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, cast, delete, func, insert, select, update

from goldpoint.store.tables import collections, homework_answers, saved_positions
from goldpoint.store.upserts import upsert


class StoredCollection(NamedTuple):
    id: str
    learner_id: str
    origin: str
    name: str
    token: str | None = None


_COLLECTIONS = select(*collections.c[StoredCollection._fields])


def add(connection: Connection, collection: StoredCollection) -> None:
    connection.execute(insert(collections).values(collection._asdict()))


def find(connection: Connection, **wanted: str) -> StoredCollection | None:
    """Find the collection whose columns have the `wanted` values."""
    row = connection.execute(_COLLECTIONS.filter_by(**wanted)).first()
    return StoredCollection(*row) if row else None


def of_learner(connection: Connection, learner: str) -> list[StoredCollection]:
    rows = connection.execute(_COLLECTIONS.filter_by(learner_id=learner))
    return sorted(
        map(StoredCollection._make, rows), key=lambda each: (str(each.name).casefold(), each.id)
    )


def sizes(connection: Connection, learner: str) -> dict[str, int]:
    """Count the positions of each of the learner's collections that has any."""
    query = select(collections.c.id, func.count()).join(saved_positions)
    query = query.where(collections.c.learner_id == learner).group_by(collections.c.id)
    return dict(connection.execute(query).all())


def change(connection: Connection, collection_id: str, **values: str | None) -> None:
    connection.execute(update(collections).filter_by(id=collection_id).values(values))


def remove(connection: Connection, collection_id: str) -> None:
    connection.execute(delete(collections).filter_by(id=collection_id))


def positions(connection: Connection, collection_id: str) -> list[dict[str, Any]]:
    """Read a collection's positions in order. A schedule that is not JSON is taken to be none."""
    saved = saved_positions.c
    query = select(*saved["name", "question", "note", "added_at"], cast(saved.schedule, Text))
    query = query.filter_by(collection_id=collection_id).order_by(saved.added_at, saved.name)
    return [
        row._asdict() | {"schedule": _decoded(row.schedule)} for row in connection.execute(query)
    ]


def put_positions(
    connection: Connection, collection_id: str, rows: Sequence[Mapping[str, Any]]
) -> None:
    """Store positions. One already there keeps its place and takes the new note and schedule."""
    row = upsert(connection, saved_positions).values(collection_id=collection_id)
    changes = {field: row.excluded[field] for field in ("note", "schedule")}
    query = row.on_conflict_do_update(index_elements=["collection_id", "name"], set_=changes)
    if rows:
        connection.execute(query, rows)


def remove_position(connection: Connection, collection_id: str, name: str) -> None:
    """Remove a position, with any answers to it."""
    connection.execute(delete(saved_positions).filter_by(collection_id=collection_id, name=name))
    answers = delete(homework_answers).filter_by(collection_id=collection_id, position=name)
    connection.execute(answers)


def _decoded(text: str | None) -> object:
    with suppress(ValueError, TypeError):
        return json.loads(text or "null")
    return None
