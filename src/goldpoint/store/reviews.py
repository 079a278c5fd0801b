"""Reading and writing reviews."""

from sqlalchemy import Connection, exists, func, insert, select, update

from goldpoint.store.games import Json
from goldpoint.store.tables import games, matches, reviews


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
