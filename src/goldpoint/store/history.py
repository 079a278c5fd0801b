"""A learner's games, the last played first."""

from collections.abc import Iterator
from datetime import datetime
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection, Select, Text, case, cast, exists, select

from goldpoint.store.jobs import JobKind
from goldpoint.store.seats import Seats, seats_in, with_seats
from goldpoint.store.tables import games, jobs, matches, reviews
from goldpoint.store.times import read_time

_LATEST_FIRST = (
    games.c.play_order.desc(),
    games.c.played_at.desc(),
    games.c.number.desc(),
    games.c.id,
)
_DATE = case((matches.c.fingerprint.is_(None), games.c.played_at), else_=games.c.started_at)
"""An imported game is listed by when it came in, but shown with its file's date."""


class Listed(NamedTuple):
    """JSON is left as text, so that damage to one game fails no query."""

    id: str
    number: int
    start: str
    played_at: datetime | None
    options: str
    summary: str | None
    is_waiting: bool
    seats: Seats


def played_here(connection: Connection, learner: str) -> Iterator[str]:
    """The ids of the games that were not imported, each looked up when it is asked for."""
    query = _latest(learner).where(matches.c.fingerprint.is_(None)).limit(1)
    for skipped in count():
        game_id = connection.scalar(query.offset(skipped))
        if game_id is None:
            return
        yield game_id


def recent_ids(connection: Connection, learner: str, limit: int) -> list[str]:
    return list(connection.scalars(_latest(learner).limit(limit)))


def has_played_with_the_cube(connection: Connection, learner: str) -> bool:
    query = select(matches.c.id).filter_by(learner_id=learner, has_cube=True)
    return connection.scalar(query.limit(1)) is not None


def listed(connection: Connection, learner: str, limit: int, offset: int = 0) -> list[Listed]:
    as_text = (
        cast(column, Text).label(column.name)
        for column in (_DATE.label("played_at"), matches.c.options, reviews.c.summary)
    )
    is_its_review = (jobs.c.subject == games.c.id) & (jobs.c.kind == JobKind.REVIEW)
    is_waiting = exists().where(is_its_review).label("is_waiting")
    # The ids are chosen first, or every game's review would be read in order to sort them.
    query = (
        select(games.c.id, games.c.number, games.c.start, *as_text, is_waiting)
        .select_from(games.join(matches).outerjoin(reviews))
        .where(games.c.id.in_(_latest(learner).limit(limit).offset(offset)))
        .order_by(*_LATEST_FIRST)
    )
    return [
        Listed(
            row.id,
            row.number,
            row.start,
            read_time(row.played_at),
            row.options,
            row.summary,
            row.is_waiting,
            seats_in(row),
        )
        for row in connection.execute(with_seats(query))
    ]


def _latest(learner: str) -> Select[str]:
    query = select(games.c.id).join(matches).where(matches.c.learner_id == learner)
    return query.order_by(*_LATEST_FIRST).correlate(None)
