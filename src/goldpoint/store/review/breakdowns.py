"""These queries read and write what each review adds to its learner's profile."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Text, cast, select, update

from goldpoint.store.review.history import is_opponent_of
from goldpoint.store.tables import games, matches, reviews, seats
from goldpoint.store.times import read_time


class ProfiledGame(NamedTuple):
    """A `ProfiledGame` is a reviewed game against someone else.

    Its `sums` and `slips` are JSON text, or None until they have been made.
    """

    start: str
    started_at: datetime | None
    played_at: datetime | None
    is_imported: bool
    opponents_level: int | None
    opponents_name: str | None
    sums: str | None
    slips: str | None


def save(connection: Connection, learner: str, game_id: str, sums: object, slips: object) -> None:
    query = update(reviews).filter_by(learner_id=learner, game_id=game_id)
    connection.execute(query.values(sums=sums, slips=slips))


def profiled_games(connection: Connection, learner: str) -> list[ProfiledGame]:
    """List a learner's reviewed games against others, in the order played or imported."""
    query = (
        select(
            games.c.start,
            *(cast(each, Text) for each in games.c["started_at", "played_at"]),
            matches.c.fingerprint.is_not(None),
            *seats.c["level", "name"],
            *(cast(each, Text) for each in reviews.c["sums", "slips"]),
        )
        .select_from(reviews.join(games).join(matches).join(seats, is_opponent_of(learner)))
        .where(reviews.c.learner_id == learner)
    )
    rows = sorted(connection.execute(query).all(), key=lambda row: str(row[2]))
    return [
        ProfiledGame._make((start, read_time(started_at), read_time(played_at), *rest))
        for start, started_at, played_at, *rest in rows
    ]


def slips_by_match(connection: Connection, learner: str) -> list[tuple[str, str]]:
    """Read the id of each reviewed game's match, with the JSON of the learner's errors in it."""
    query = select(games.c.match_id, cast(reviews.c.slips, Text)).select_from(reviews.join(games))
    query = query.where(reviews.c.learner_id == learner, reviews.c.slips.is_not(None))
    return [(match_id, slips) for match_id, slips in connection.execute(query)]
