"""These queries read and write the pupils of a collection, and their answers."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, select, update

from goldpoint.store.tables import collections, homework_answers, pupils
from goldpoint.store.upserts import upsert


class StoredPupil(NamedTuple):
    id: str
    learner_id: str | None
    name: str
    """The name is empty once the pupil has erased themselves."""
    joined_at: int


class StoredAnswer(NamedTuple):
    pupil: str
    position: str
    choice: str
    is_right: bool


_PUPILS = select(*pupils.c[StoredPupil._fields]).order_by(pupils.c.joined_at, pupils.c.id)


def add_pupils(
    connection: Connection, collection_id: str, rows: Sequence[Mapping[str, Any]]
) -> None:
    """Store the pupils who are not in the collection already."""
    query = upsert(connection, pupils).values(collection_id=collection_id)
    if rows:
        connection.execute(query.on_conflict_do_nothing(), rows)


def pupils_of(connection: Connection, collection_id: str) -> list[StoredPupil]:
    rows = connection.execute(_PUPILS.filter_by(collection_id=collection_id))
    return list(map(StoredPupil._make, rows))


def find_pupil(connection: Connection, collection_id: str, learner: str) -> StoredPupil | None:
    query = _PUPILS.filter_by(collection_id=collection_id, learner_id=learner)
    row = connection.execute(query).first()
    return StoredPupil(*row) if row else None


def remove_pupil(connection: Connection, collection_id: str, pupil: str) -> None:
    connection.execute(delete(pupils).filter_by(collection_id=collection_id, id=pupil))
    connection.execute(delete(homework_answers).filter_by(collection_id=collection_id, pupil=pupil))


def forget_names(connection: Connection, learner: str) -> None:
    """Take a learner's name off all the homework that they have done."""
    connection.execute(update(pupils).filter_by(learner_id=learner).values(name=""))


def open_to(connection: Connection, learner: str) -> list[tuple[str, str]]:
    """List the name and token of each open collection that the learner has begun as homework."""
    query = select(*collections.c["name", "token"]).join(pupils).order_by(pupils.c.joined_at.desc())
    query = query.where(pupils.c.learner_id == learner, collections.c.token.is_not(None))
    return [(name, token) for name, token in connection.execute(query)]


def add_answers(
    connection: Connection, collection_id: str, rows: Sequence[Mapping[str, Any]]
) -> None:
    """Store answers, keeping only each pupil's first answer to a position."""
    query = upsert(connection, homework_answers).values(collection_id=collection_id)
    if rows:
        connection.execute(query.on_conflict_do_nothing(), rows)


def answers(connection: Connection, collection_id: str, **wanted: str) -> list[StoredAnswer]:
    """List a collection's answers, or only those whose columns have the `wanted` values."""
    query = select(*homework_answers.c[StoredAnswer._fields])
    rows = connection.execute(query.filter_by(collection_id=collection_id, **wanted)).all()
    return list(map(StoredAnswer._make, rows))


def hand_over(connection: Connection, giver: str, taker: str) -> None:
    """Hand over a learner's collections and homework. Where both answered, the taker's stands."""
    of_each = (select(collections.c.origin).filter_by(learner_id=each) for each in (giver, taker))
    of_giver, of_taker = (set(connection.scalars(query)) for query in of_each)
    # A backup must tell two copies of one collection apart.
    is_a_copy = collections.c.origin.in_(of_giver & of_taker)
    query = update(collections).where(collections.c.learner_id.in_((giver, taker)), is_a_copy)
    connection.execute(query.values(origin=collections.c.id))
    connection.execute(update(collections).filter_by(learner_id=giver).values(learner_id=taker))
    begun = select(*pupils.c["collection_id", "id"]).filter_by(learner_id=giver)
    for collection_id, pupil in connection.execute(begun).all():
        if kept := find_pupil(connection, collection_id, taker):
            given = answers(connection, collection_id, pupil=pupil)
            rows = [each._replace(pupil=kept.id)._asdict() for each in given]
            add_answers(connection, collection_id, rows)
            remove_pupil(connection, collection_id, pupil)
    connection.execute(update(pupils).filter_by(learner_id=giver).values(learner_id=taker))
