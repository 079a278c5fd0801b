"""These queries read and write the days on which a learner practised."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, Literal

from sqlalchemy import Connection, case, func, select

from goldpoint.store.tables import days
from goldpoint.store.upserts import upsert

Deed = Literal["cards", "puzzles", "lessons", "games"]
_DEEDS: tuple[Deed, ...] = ("cards", "puzzles", "lessons", "games")
_KEY = ("learner_id", "day")
_DAYS = select(*days.c[("day", *_DEEDS)])


def add(connection: Connection, learner: str, day: date, deed: Deed | None = None) -> None:
    """Note that the learner practised, and count one more of `deed`."""
    counts = {each: int(each == deed) for each in _DEEDS}
    row = upsert(connection, days).values(learner_id=learner, day=day.isoformat(), **counts)
    sums = {each: days.c[each] + row.excluded[each] for each in _DEEDS}
    connection.execute(row.on_conflict_do_update(index_elements=_KEY, set_=sums))


def merge(connection: Connection, learner: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Add days. Of two counts for one day the higher is kept, so a second merge changes nothing."""
    row = upsert(connection, days).values(learner_id=learner)
    higher = {
        each: case((days.c[each] < row.excluded[each], row.excluded[each]), else_=days.c[each])
        for each in _DEEDS
    }
    connection.execute(row.on_conflict_do_update(index_elements=_KEY, set_=higher), rows)


def after(connection: Connection, learner: str, day: str, limit: int) -> list[dict[str, Any]]:
    """List a learner's next few days after `day`, in order."""
    query = _DAYS.where(days.c.learner_id == learner, days.c.day > day).order_by(days.c.day)
    return [row._asdict() for row in connection.execute(query.limit(limit))]


def count(connection: Connection, learner: str) -> int:
    return connection.scalar(select(func.count()).where(days.c.learner_id == learner)) or 0
