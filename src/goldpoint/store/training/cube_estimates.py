"""These queries read and write the answers in the cube school's drill."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, select

from goldpoint.store.tables import cube_estimates
from goldpoint.store.upserts import upsert

_COLUMNS = [each for each in cube_estimates.c if each is not cube_estimates.c.learner_id]


def put(connection: Connection, learner: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Store answers. Of two to one position, the later is kept."""
    row = upsert(connection, cube_estimates).values(learner_id=learner)
    query = row.on_conflict_do_update(
        index_elements=["learner_id", "puzzle"],
        set_={each.name: row.excluded[each.name] for each in _COLUMNS},
        where=cube_estimates.c.moment < row.excluded.moment,
    )
    connection.execute(query, rows)


def after(connection: Connection, learner: str, puzzle: str, limit: int) -> list[dict[str, Any]]:
    """List a learner's next few estimates after `puzzle`, in the order of their puzzles' ids."""
    query = select(*_COLUMNS).filter_by(learner_id=learner).where(cube_estimates.c.puzzle > puzzle)
    rows = connection.execute(query.order_by(cube_estimates.c.puzzle).limit(limit))
    return [row._asdict() for row in rows]
