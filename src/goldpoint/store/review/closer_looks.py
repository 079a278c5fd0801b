"""These queries read and write what a learner's deeper searches and rollouts have found."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Text, cast, select

from goldpoint.store.tables import closer_looks
from goldpoint.store.upserts import upsert

_FIELDS = ("findings", "evaluator", "depth", "found_at")


class StoredLook(NamedTuple):
    problem: str
    findings: str
    """The findings are left as JSON text."""
    evaluator: str
    depth: int
    found_at: int


_looks = closer_looks.c
_LOOKS = select(_looks.problem, cast(_looks.findings, Text), *_looks[_FIELDS[1:]])


def put(connection: Connection, learner: str, values: dict[str, Any]) -> bool:
    """Store a look unless there is a deeper one, or a later one as deep. Says whether it did."""
    row = upsert(connection, closer_looks).values(learner_id=learner, **values)
    is_later = (_looks.depth == row.excluded.depth) & (_looks.found_at < row.excluded.found_at)
    query = row.on_conflict_do_update(
        index_elements=["learner_id", "problem"],
        set_={field: row.excluded[field] for field in _FIELDS},
        where=(_looks.depth < row.excluded.depth) | is_later,
    )
    return connection.execute(query.returning(_looks.problem)).first() is not None


def find(connection: Connection, learner: str, problem: str) -> StoredLook | None:
    query = _LOOKS.where(_looks.learner_id == learner, _looks.problem == problem)
    row = connection.execute(query).first()
    return StoredLook(*row) if row else None


def after(connection: Connection, learner: str, problem: str, limit: int) -> list[StoredLook]:
    """List a learner's next few closer looks after `problem`, in the order of their problems."""
    query = _LOOKS.where(_looks.learner_id == learner, _looks.problem > problem)
    return list(
        map(StoredLook._make, connection.execute(query.order_by(_looks.problem).limit(limit)))
    )


def moments(connection: Connection, learner: str) -> set[tuple[str, int]]:
    """Read the problem of each of a learner's closer looks, with the time when it was found."""
    query = select(_looks.problem, _looks.found_at).filter_by(learner_id=learner)
    return {(problem, found_at) for problem, found_at in connection.execute(query)}
