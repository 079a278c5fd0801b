"""Reading and writing the keys of a shared site: browsers' and links'."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from goldpoint.store.tables import keys

_OWNER_OF_BROWSER = select(keys.c.learner_id).filter_by(digest=bindparam("digest"), expires_at=None)


class Link(NamedTuple):
    owner: str
    follower: str | None
    """Once it is used: the digest of the token that it gave out."""


def add_browser(connection: Connection, digest: str, learner: str) -> None:
    connection.execute(insert(keys).values(digest=digest, learner_id=learner))


def owner_of_browser(connection: Connection, digest: str) -> str | None:
    learner: str | None = connection.scalar(_OWNER_OF_BROWSER, {"digest": digest})
    return learner


def replace_link(connection: Connection, digest: str, learner: str, expires_at: datetime) -> None:
    connection.execute(
        delete(keys).where(keys.c.learner_id == learner, keys.c.expires_at.is_not(None))
    )
    connection.execute(
        insert(keys).values(digest=digest, learner_id=learner, expires_at=expires_at)
    )


def find_link(connection: Connection, digest: str, now: datetime, latest: datetime) -> Link | None:
    """Lock and read a link, if it expires between these times."""
    query = select(keys.c.learner_id, keys.c.follower).filter_by(digest=digest)
    query = query.where(keys.c.expires_at.between(now, latest))
    row = connection.execute(query.with_for_update()).first()
    return Link(*row) if row else None


def use_link(connection: Connection, digest: str, follower: str) -> None:
    connection.execute(update(keys).filter_by(digest=digest).values(follower=follower))
