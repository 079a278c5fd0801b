"""These queries read and write the links by which others may read a match."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from goldpoint.store.play.parties import Parties, parties_in, with_parties
from goldpoint.store.tables import match_links, matches
from goldpoint.store.upserts import upsert


class LinkTarget(NamedTuple):
    parties: Parties
    is_imported: bool


def add(connection: Connection, match_id: str, token: str) -> None:
    """Store a link to a match, unless the match has one already."""
    row = upsert(connection, match_links).values(match_id=match_id, token=token)
    connection.execute(row.on_conflict_do_nothing())


def remove(connection: Connection, match_id: str) -> None:
    connection.execute(delete(match_links).filter_by(match_id=match_id))


def token_of(connection: Connection, match_id: str) -> str | None:
    token: str | None = connection.scalar(select(match_links.c.token).filter_by(match_id=match_id))
    return token


def target_of(connection: Connection, token: str) -> LinkTarget | None:
    query = with_parties(select(matches.c.fingerprint).select_from(matches.join(match_links)))
    row = connection.execute(query.where(match_links.c.token == token)).first()
    return LinkTarget(parties_in(row), row.fingerprint is not None) if row else None
