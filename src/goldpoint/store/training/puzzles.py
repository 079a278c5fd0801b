"""These queries read and write answers to puzzles, and the puzzles' ratings."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from sqlalchemy import Connection, Select, bindparam, func, select, update

from goldpoint.store.tables import puzzle_attempts as attempts
from goldpoint.store.tables import puzzle_ratings as ratings
from goldpoint.store.upserts import upsert

Values = dict[str, Any]

_ATTEMPTS = select(*(column for column in attempts.c if column.name != "learner_id"))


def add_attempts(connection: Connection, learner: str, rows: Sequence[Mapping[str, Any]]) -> None:
    """Store attempts, leaving out any at a moment for which the learner has one already."""
    query = upsert(connection, attempts).values(learner_id=learner).on_conflict_do_nothing()
    connection.execute(query, rows)


def latest(connection: Connection, learner: str, limit: int) -> list[Values]:
    """List a learner's latest attempts at puzzles, the last first."""
    return _rows(connection, _of(learner).order_by(attempts.c.moment.desc()).limit(limit))


def after(connection: Connection, learner: str, moment: int, limit: int) -> list[Values]:
    """List a learner's next few attempts after `moment`, in order."""
    query = _of(learner).where(attempts.c.moment > moment).order_by(attempts.c.moment)
    return _rows(connection, query.limit(limit))


def last_of_each_day(connection: Connection, learner: str, since: date) -> list[Values]:
    moments = (
        select(func.max(attempts.c.moment))
        .where(attempts.c.learner_id == learner, attempts.c.day >= since.isoformat())
        .group_by(attempts.c.day)
        .correlate(None)
    )
    return _rows(connection, _of(learner).where(attempts.c.moment.in_(moments)))


def answered_since(connection: Connection, learner: str, day: date) -> set[str]:
    """Find the ids of the puzzles that a learner has answered on or after a day."""
    query = select(attempts.c.puzzle)
    query = query.where(attempts.c.learner_id == learner, attempts.c.day >= day.isoformat())
    return set(connection.scalars(query))


def save_learners_ratings(
    connection: Connection, learner: str, changed: Mapping[int, tuple[float, float]]
) -> None:
    """Write over the rating, and its doubt, that the attempt at each moment led to."""
    query = update(attempts).filter_by(learner_id=learner, moment=bindparam("at"))
    rows = [{"at": at, "rating": rating, "doubt": doubt} for at, (rating, doubt) in changed.items()]
    if rows:
        connection.execute(query, rows)


def moved_ratings(connection: Connection) -> dict[str, float]:
    """Read the rating of each puzzle that has been answered on this site."""
    rows = connection.execute(select(ratings.c.puzzle, ratings.c.rating))
    return {puzzle: rating for puzzle, rating in rows if isinstance(rating, float)}


def find_rating(connection: Connection, puzzle: str) -> Values | None:
    query = select(ratings.c.rating, ratings.c.doubt).filter_by(puzzle=puzzle)
    return next(iter(_rows(connection, query)), None)


def save_rating(connection: Connection, puzzle: str, rating: float, doubt: float) -> None:
    values = {"rating": rating, "doubt": doubt}
    row = upsert(connection, ratings).values(puzzle=puzzle, **values)
    connection.execute(row.on_conflict_do_update(index_elements=["puzzle"], set_=values))


def _of(learner: str) -> Select[*tuple[Any, ...]]:
    return _ATTEMPTS.where(attempts.c.learner_id == learner)


def _rows(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Values]:
    return [row._asdict() for row in connection.execute(query)]
