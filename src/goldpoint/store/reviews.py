"""Reading and writing finished reviews."""

from sqlalchemy import Connection, delete, insert, select, update

from goldpoint.store.games import Json
from goldpoint.store.tables import reviews


def save(connection: Connection, game_id: str, summary: Json, luck: Json) -> None:
    """Store a game's review, in place of any earlier one."""
    remove(connection, game_id)
    connection.execute(insert(reviews).values(game_id=game_id, summary=summary, luck=luck))


def remove(connection: Connection, game_id: str) -> None:
    connection.execute(delete(reviews).filter_by(game_id=game_id))


def save_summary(connection: Connection, game_id: str, summary: Json) -> None:
    connection.execute(update(reviews).filter_by(game_id=game_id).values(summary=summary))


def save_checksum(connection: Connection, game_id: str, checksum: str) -> None:
    connection.execute(update(reviews).filter_by(game_id=game_id).values(checksum=checksum))


def find(connection: Connection, game_id: str) -> tuple[Json, Json] | None:
    """A game's summary and luck, if it has been reviewed."""
    query = select(reviews.c.summary, reviews.c.luck).filter_by(game_id=game_id)
    row = connection.execute(query).first()
    return (row.summary, row.luck) if row else None
