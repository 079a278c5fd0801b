"""Reading and writing the keys of a shared site: browsers' and links'."""

from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, insert, select

from goldpoint.store.tables import keys

_OWNER_OF_BROWSER = select(keys.c.learner_id).filter_by(digest=bindparam("digest"), expires_at=None)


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


def owner_of_link(connection: Connection, digest: str, now: datetime) -> str | None:
    query = select(keys.c.learner_id).where(keys.c.digest == digest, keys.c.expires_at > now)
    learner: str | None = connection.scalar(query.with_for_update())
    return learner


def remove(connection: Connection, digest: str) -> None:
    connection.execute(delete(keys).filter_by(digest=digest))
