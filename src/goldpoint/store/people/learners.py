"""These queries read and write learners."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Text, bindparam, cast, delete, insert, select, update

from goldpoint.store.tables import learners
from goldpoint.store.times import read_time

SETTINGS, _CHOSEN_AT = (
    select(cast(column, Text)).where(learners.c.id == bindparam("learner"))
    for column in learners.c["settings", "chosen_at"]
)
_LOCK = select(learners.c.id).filter_by(id=bindparam("learner")).with_for_update(key_share=True)
_UTC_OFFSET = select(learners.c.utc_offset).where(learners.c.id == bindparam("learner"))


def add_learner(connection: Connection, learner: str) -> None:
    connection.execute(insert(learners).values(id=learner, settings={}))


def delete_learner(connection: Connection, learner: str) -> None:
    """Delete a learner, and with them every row of theirs."""
    connection.execute(delete(learners).filter_by(id=learner))


def lock(connection: Connection, learner: str) -> bool:
    """Make any other transaction that calls this for the learner wait for the end of this one.

    False if there is no such learner.
    """
    return connection.scalar(_LOCK, {"learner": learner}) is not None


def find_settings(connection: Connection, learner: str) -> dict[str, Any]:
    return readable(connection.scalar(SETTINGS, {"learner": learner}))


def find_chosen_at(connection: Connection, learner: str) -> dict[str, datetime]:
    """Read when each setting was chosen, where that is known."""
    stored = readable(connection.scalar(_CHOSEN_AT, {"learner": learner}))
    return {name: moment for name, text in stored.items() if (moment := read_time(text))}


def save_settings(
    connection: Connection,
    learner: str,
    settings: Mapping[str, Any],
    changed: Mapping[str, datetime],
) -> None:
    """Store all of a learner's settings, and the times of those that have changed."""
    moments = find_chosen_at(connection, learner) | dict(changed)
    chosen_at = {name: moment.isoformat() for name, moment in moments.items()}
    query = update(learners).filter_by(id=learner)
    connection.execute(query.values(settings=settings, chosen_at=chosen_at))


def find_utc_offset(connection: Connection, learner: str) -> int | None:
    minutes: int | None = connection.scalar(_UTC_OFFSET, {"learner": learner})
    return minutes


def save_utc_offset(connection: Connection, learner: str, minutes: int) -> None:
    connection.execute(update(learners).filter_by(id=learner).values(utc_offset=minutes))


def save_seen_at(connection: Connection, learner: str, now: datetime) -> None:
    connection.execute(update(learners).filter_by(id=learner).values(seen_at=now))


def date_the_unseen(connection: Connection, now: datetime) -> None:
    """Record every learner who has no time of last visit as seen now."""
    connection.execute(update(learners).filter_by(seen_at=None).values(seen_at=now))


def unseen_since(connection: Connection, moment: datetime) -> list[str]:
    return list(connection.scalars(select(learners.c.id).where(learners.c.seen_at < moment)))


def is_unseen_since(connection: Connection, learner: str, moment: datetime) -> bool:
    query = select(learners.c.id).filter_by(id=learner).where(learners.c.seen_at < moment)
    return connection.scalar(query) is not None


def readable(text: str | None) -> dict[str, Any]:
    """Parse a stored JSON object, or return an empty one if it is damaged."""
    try:
        return dict(json.loads(text or "{}"))
    except (ValueError, TypeError, RecursionError):
        return {}
