"""Reading and writing reviews, and the list of games that shows them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from goldpoint.store.games import LATEST_FIRST, latest
from goldpoint.store.tables import games, matches, reviews

Json = Mapping[str, Any]


class Listed(NamedTuple):
    id: str
    number: int
    played_at: datetime
    options: Json
    summary: Json | None
    is_waiting: bool


def request(connection: Connection, game_id: str) -> None:
    if not connection.scalar(select(exists().where(reviews.c.game_id == game_id))):
        connection.execute(insert(reviews).values(game_id=game_id))


def waiting(connection: Connection) -> list[tuple[str, str]]:
    """The learner and id of each game that is still to be reviewed, the latest first."""
    query = select(matches.c.learner_id, games.c.id).select_from(reviews.join(games).join(matches))
    query = query.where(reviews.c.summary.is_(None)).order_by(games.c.played_at.desc())
    return [(learner, game_id) for learner, game_id in connection.execute(query)]


def count_waiting(connection: Connection, learner: str) -> int:
    query = select(func.count()).select_from(reviews.join(games).join(matches))
    query = query.where(reviews.c.summary.is_(None), matches.c.learner_id == learner)
    return connection.scalar(query) or 0


def finish(connection: Connection, game_id: str, summary: Json, luck: Json) -> None:
    connection.execute(
        update(reviews).filter_by(game_id=game_id).values(summary=summary, luck=luck)
    )


def find(connection: Connection, game_id: str) -> tuple[Json, Json] | None:
    """The summary and the luck; None until the review is finished."""
    query = select(reviews.c.summary, reviews.c.luck).filter_by(game_id=game_id)
    row = connection.execute(query.where(reviews.c.luck.is_not(None))).first()
    return (row.summary, row.luck) if row else None


def listed(connection: Connection, learner: str, limit: int, offset: int = 0) -> list[Listed]:
    """The last played first."""
    columns = games.c.id, games.c.number, games.c.played_at, matches.c.options, reviews.c.summary
    # The ids are chosen first, or every game's review would be read in order to sort them.
    query = (
        select(*columns, reviews.c.game_id.is_not(None) & reviews.c.summary.is_(None))
        .select_from(games.join(matches).outerjoin(reviews))
        .where(games.c.id.in_(latest(learner).limit(limit).offset(offset)))
        .order_by(*LATEST_FIRST)
    )
    return [Listed(*row) for row in connection.execute(query)]


def delete_game(connection: Connection, game_id: str, match_id: str) -> None:
    """A match goes with its last game."""
    connection.execute(delete(games).filter_by(id=game_id))
    if not connection.scalar(select(func.count()).select_from(games).filter_by(match_id=match_id)):
        connection.execute(delete(matches).filter_by(id=match_id))
