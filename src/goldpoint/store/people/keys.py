"""These queries read and write a shared site's keys: for browsers, for links and for recovery."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Text, bindparam, cast, delete, insert, select, update

from goldpoint.store.tables import keys, learners
from goldpoint.store.times import read_time

_IS_FOR_RECOVERY = keys.c.made_at.is_not(None)
_OWNER_OF_BROWSER = (
    select(keys.c.learner_id, cast(learners.c.seen_at, Text))
    .select_from(keys.join(learners))
    .where(keys.c.digest == bindparam("digest"), keys.c.expires_at.is_(None), ~_IS_FOR_RECOVERY)
)


class Owner(NamedTuple):
    learner: str
    seen_at: datetime | None


class Link(NamedTuple):
    owner: str
    follower: str | None
    """Once the link is used, the follower is the digest of the token that it gave out."""


class RecoveryKey(NamedTuple):
    digest: str
    made_at: datetime | None


def add_browser(connection: Connection, digest: str, learner: str) -> None:
    connection.execute(insert(keys).values(digest=digest, learner_id=learner))


def owner_of_browser(connection: Connection, digest: str) -> Owner | None:
    row = connection.execute(_OWNER_OF_BROWSER, {"digest": digest}).first()
    return Owner(row[0], read_time(row[1])) if row else None


def remove_browser(connection: Connection, digest: str) -> None:
    connection.execute(delete(keys).filter_by(digest=digest))


def remove_other_browsers(connection: Connection, learner: str, but: str) -> None:
    """Remove all of a learner's browsers but one, and any link that would let in another."""
    query = delete(keys).filter_by(learner_id=learner)
    connection.execute(query.where(~_IS_FOR_RECOVERY, keys.c.digest != but))


def move_browsers(connection: Connection, giver: str, taker: str, but: str) -> None:
    """Give one learner's browsers and recovery keys to another, but for one browser."""
    query = update(keys).filter_by(learner_id=giver, expires_at=None).where(keys.c.digest != but)
    connection.execute(query.values(learner_id=taker))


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


def recovery_keys(connection: Connection, learner: str) -> list[RecoveryKey]:
    """List a learner's recovery keys, oldest first. Only a merge leaves more than one."""
    query = select(keys.c.digest, cast(keys.c.made_at, Text)).filter_by(learner_id=learner)
    rows = connection.execute(query.where(_IS_FOR_RECOVERY).order_by(keys.c.made_at))
    return [RecoveryKey(digest, read_time(made_at)) for digest, made_at in rows]


def replace_recovery_keys(connection: Connection, digest: str, learner: str, now: datetime) -> None:
    connection.execute(delete(keys).filter_by(learner_id=learner).where(_IS_FOR_RECOVERY))
    connection.execute(insert(keys).values(digest=digest, learner_id=learner, made_at=now))


def owner_of_recovery_key(connection: Connection, digest: str) -> str | None:
    query = select(keys.c.learner_id).filter_by(digest=digest).where(_IS_FOR_RECOVERY)
    owner: str | None = connection.scalar(query)
    return owner
