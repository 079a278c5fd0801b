"""These queries read and write invitations, which are seats that wait for a friend."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Text, cast, delete, insert, select

from goldpoint.store.play.games import Json
from goldpoint.store.tables import invitations


class StoredInvitation(NamedTuple):
    id: str
    learner_id: str
    name: str
    is_coached: bool
    allows_watchers: bool
    options: str
    """The options are left as JSON text."""


_ALL = select(*invitations.c[StoredInvitation._fields[:-1]], cast(invitations.c.options, Text))


def add(connection: Connection, now: datetime, options: Json, **columns: object) -> None:
    connection.execute(insert(invitations).values(made_at=now, options=options, **columns))


def find(connection: Connection, invitation_id: str) -> StoredInvitation | None:
    row = connection.execute(_ALL.where(invitations.c.id == invitation_id)).first()
    return StoredInvitation._make(row) if row else None


def made_by(connection: Connection, learner: str) -> list[StoredInvitation]:
    """List the invitations that a learner has made, the latest first."""
    query = _ALL.where(invitations.c.learner_id == learner).order_by(invitations.c.made_at.desc())
    return list(map(StoredInvitation._make, connection.execute(query)))


def remove(connection: Connection, invitation_id: str, host: str) -> bool:
    """Delete a host's invitation, and say whether it was there. Of two who race, one gets True."""
    query = delete(invitations).filter_by(id=invitation_id, learner_id=host)
    return bool(connection.execute(query).rowcount)
