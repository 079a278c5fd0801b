"""A learner's games, the last played first."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Select, exists, select

from goldpoint.store.games import Json
from goldpoint.store.seats import Seats, seats_in, with_seats
from goldpoint.store.tables import games, jobs, matches, reviews

_LATEST_FIRST = games.c.played_at.desc(), games.c.number.desc(), games.c.id


class Listed(NamedTuple):
    id: str
    number: int
    played_at: datetime
    options: Json
    summary: Json | None
    is_waiting: bool
    seats: Seats


def last_played(connection: Connection, learner: str) -> str | None:
    """The id of the latest game that was not imported."""
    query = _latest(learner).where(matches.c.fingerprint.is_(None)).limit(1)
    game_id: str | None = connection.scalar(query)
    return game_id


def recent_ids(connection: Connection, learner: str, limit: int) -> list[str]:
    return list(connection.scalars(_latest(learner).limit(limit)))


def listed(connection: Connection, learner: str, limit: int, offset: int = 0) -> list[Listed]:
    columns = games.c.id, games.c.number, games.c.played_at, matches.c.options, reviews.c.summary
    # The ids are chosen first, or every game's review would be read in order to sort them.
    query = (
        select(*columns, exists().where(jobs.c.game_id == games.c.id).label("is_waiting"))
        .select_from(games.join(matches).outerjoin(reviews))
        .where(games.c.id.in_(_latest(learner).limit(limit).offset(offset)))
        .order_by(*_LATEST_FIRST)
    )
    return [
        Listed(
            row.id,
            row.number,
            row.played_at,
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
