"""These queries list a learner's games, the last played first."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import count
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Text,
    bindparam,
    case,
    cast,
    exists,
    func,
    select,
)

from goldpoint.store.jobs import JobKind
from goldpoint.store.play.seats import Seats, is_match_of, seats_in, with_seats
from goldpoint.store.tables import games, jobs, matches, reviews, seats
from goldpoint.store.times import read_time

Against = Literal["", "computer", "people"]

_LATEST_FIRST = (
    games.c.play_order.desc(),
    games.c.played_at.desc(),
    games.c.number.desc(),
    games.c.id,
)
_DATE = case((matches.c.fingerprint.is_(None), games.c.played_at), else_=games.c.started_at)
"""An imported game is listed by when it came in, but shown with its file's date."""
_IS_IMPORTED = matches.c.fingerprint.is_not(None)
_HAS_IMPORTED = select(exists().where(matches.c.learner_id == bindparam("learner"), _IS_IMPORTED))


class ListedGame(NamedTuple):
    """A game in a list keeps its JSON as text, so that damage to one game fails no query."""

    id: str
    match_id: str
    number: int
    start: str
    played_at: datetime | None
    options: str
    summary: str | None
    is_waiting: bool
    seats: Seats
    is_imported: bool


class LastGame(NamedTuple):
    """A `LastGame` is a match's last game, with one learner's side and review of it."""

    match_id: str
    side: str
    start: str
    summary: str


def played_here(connection: Connection, learner: str) -> Iterator[str]:
    """Yield the ids of the games neither imported nor played by link, with one query for each."""
    has_names = exists().where(seats.c.match_id == matches.c.id, seats.c.name.is_not(None))
    query = _latest(learner).where(matches.c.fingerprint.is_(None), ~has_names).limit(1)
    for skipped in count():
        game_id = connection.scalar(query.offset(skipped))
        if game_id is None:
            return
        yield game_id


def recent_ids(connection: Connection, learner: str, limit: int) -> list[str]:
    return list(connection.scalars(_latest(learner).limit(limit)))


def has_played_with_the_cube(connection: Connection, learner: str) -> bool:
    query = select(matches.c.id).filter_by(has_cube=True).where(is_match_of(learner))
    return connection.scalar(query.limit(1)) is not None


def has_imported(connection: Connection, learner: str) -> bool:
    return bool(connection.scalar(_HAS_IMPORTED, {"learner": learner}))


def match_ids(connection: Connection, learner: str, against: Against) -> list[str]:
    """List the ids of the learner's matches, the last played first."""
    query = select(matches.c.id).join(games).where(is_match_of(learner))
    if against:
        is_computer = exists().where(is_opponent_of(learner), seats.c.level.is_not(None))
        query = query.where(is_computer if against == "computer" else ~is_computer)
    latest = func.max(games.c.play_order).desc(), func.max(games.c.played_at).desc(), matches.c.id
    return list(connection.scalars(query.group_by(matches.c.id).order_by(*latest)))


def opponents_names(connection: Connection, learner: str) -> list[tuple[str, str]]:
    """List each named opponent of the learner's, as the match's id and the name."""
    query = select(matches.c.id, seats.c.name).join(seats, is_opponent_of(learner))
    query = query.where(is_match_of(learner), seats.c.name.is_not(None))
    return [(match_id, str(name)) for match_id, name in connection.execute(query)]


def is_opponent_of(learner: str) -> ColumnElement[bool]:
    """Pick out the seat in a match that is not the learner's."""
    return (seats.c.match_id == matches.c.id) & seats.c.learner_id.is_distinct_from(learner)


def endings(connection: Connection, learner: str) -> list[LastGame]:
    """List how each match with a reviewed last game ended, unless the learner held both seats."""
    later = games.alias()
    has_later = exists().where(
        later.c.match_id == games.c.match_id, later.c.number > games.c.number
    )
    # Joined directly, SQLite would search all of the learner's seats again for every game.
    own_seat = (
        select(seats.c.match_id, func.min(seats.c.side).label("side"))
        .filter_by(learner_id=learner)
        .group_by(seats.c.match_id)
        .having(func.count() == 1)
        .subquery()
    )
    query = (
        select(games.c.match_id, own_seat.c.side, games.c.start, cast(reviews.c.summary, Text))
        .join_from(own_seat, games, games.c.match_id == own_seat.c.match_id)
        .join(reviews, _is_review_of(learner))
        .where(~has_later)
    )
    return list(map(LastGame._make, connection.execute(query).all()))


def own_names(connection: Connection, learner: str) -> set[str]:
    """List the names under which the learner has imported matches or played friends."""
    query = select(seats.c.name).filter_by(learner_id=learner).where(seats.c.name.is_not(None))
    return set(connection.scalars(query.distinct()))


def listed(connection: Connection, learner: str, limit: int) -> list[ListedGame]:
    # The ids are chosen first, or every game's review would be read in order to sort them.
    is_wanted = games.c.id.in_(_latest(learner).limit(limit))
    return _listed(connection, learner, is_wanted, _LATEST_FIRST)


def listed_imports(connection: Connection, learner: str, limit: int) -> list[ListedGame]:
    """List the games that the learner imported last."""
    is_wanted = games.c.id.in_(_latest(learner).where(_IS_IMPORTED).limit(limit))
    return _listed(connection, learner, is_wanted, _LATEST_FIRST)


def listed_in(connection: Connection, learner: str, ids: Sequence[str]) -> list[ListedGame]:
    """List the games of some of the learner's matches, each match's in order."""
    is_wanted = (is_match_of(learner)) & games.c.match_id.in_(ids)
    return _listed(connection, learner, is_wanted, [games.c.number])


def _listed(
    connection: Connection,
    learner: str,
    is_wanted: ColumnElement[bool],
    order: Sequence[ColumnElement[Any]],
) -> list[ListedGame]:
    as_text = (
        cast(column, Text).label(column.name)
        for column in (_DATE.label("played_at"), matches.c.options, reviews.c.summary)
    )
    is_its_review = (jobs.c.subject == games.c.id) & (jobs.c.kind == JobKind.REVIEW)
    is_waiting = exists().where(is_its_review, jobs.c.learner_id == learner).label("is_waiting")
    query = (
        select(
            *games.c["id", "match_id", "number", "start"],
            *as_text,
            is_waiting,
            matches.c.fingerprint,
        )
        .select_from(games.join(matches).outerjoin(reviews, _is_review_of(learner)))
        .where(is_wanted)
        .order_by(*order)
    )
    return [
        ListedGame(
            row.id,
            row.match_id,
            row.number,
            row.start,
            read_time(row.played_at),
            row.options,
            row.summary,
            row.is_waiting,
            seats_in(row),
            row.fingerprint is not None,
        )
        for row in connection.execute(with_seats(query))
    ]


def _is_review_of(learner: str) -> ColumnElement[bool]:
    return (reviews.c.game_id == games.c.id) & (reviews.c.learner_id == learner)


def _latest(learner: str) -> Select[str]:
    query = select(games.c.id).join(matches).where(is_match_of(learner))
    return query.order_by(*_LATEST_FIRST).correlate(None)
