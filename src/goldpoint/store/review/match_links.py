"""Reading and writing the links by which others may read a match."""

from sqlalchemy import Connection, delete, select

from goldpoint.store.tables import match_links, matches
from goldpoint.store.upserts import upsert


def add(connection: Connection, match_id: str, token: str) -> None:
    """Does nothing if the match has a link."""
    row = upsert(connection, match_links).values(match_id=match_id, token=token)
    connection.execute(row.on_conflict_do_nothing())


def remove(connection: Connection, match_id: str) -> None:
    connection.execute(delete(match_links).filter_by(match_id=match_id))


def token_of(connection: Connection, match_id: str) -> str | None:
    token: str | None = connection.scalar(select(match_links.c.token).filter_by(match_id=match_id))
    return token


def owner_and_match(connection: Connection, token: str) -> tuple[str, str] | None:
    query = select(matches.c.learner_id, matches.c.id).join(match_links)
    row = connection.execute(query.where(match_links.c.token == token)).first()
    return (row.learner_id, row.id) if row else None
