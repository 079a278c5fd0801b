"""This module writes collections and homework to a backup, and merges them with a learner's."""

import secrets
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.services.training.collections.rows import (
    CollectionRow,
    HomeworkAnswerRow,
    PupilRow,
    SavedPosition,
    SavedPositionRow,
    saved_positions,
)
from goldpoint.services.training.notes import joined_text
from goldpoint.services.training.rows import undamaged
from goldpoint.services.transfer.backup_progress import trusted
from goldpoint.store.collections import collections, homework
from goldpoint.store.collections.collections import StoredCollection
from goldpoint.store.database import Database


class CollectionRows(NamedTuple):
    collection: CollectionRow
    positions: list[SavedPositionRow]
    pupils: list[PupilRow]
    answers: list[HomeworkAnswerRow]


def collection_rows(database: Database, learner: str) -> Iterator[dict[str, list[str]]]:
    """Yield each collection's rows as JSON, by table. None says which learner a pupil is."""
    with database.reading() as connection:
        own = collections.of_learner(connection, learner)
    for stored in own:
        with database.reading() as connection:
            positions = [each.model_dump() for each in saved_positions(connection, stored.id)]
            pupils = homework.pupils_of(connection, stored.id)
            answers = [each._asdict() for each in homework.answers(connection, stored.id)]
        heading = {"id": stored.origin, "name": stored.name}
        named = [{"id": each.id, "name": each.name, "joined_at": each.joined_at} for each in pupils]
        key = {"collection_id": stored.origin}
        found = {
            "collections": list(undamaged(CollectionRow, [heading])),
            "saved_positions": undamaged(SavedPositionRow, (key | row for row in positions)),
            "pupils": undamaged(PupilRow, (key | row for row in named)),
            "homework_answers": undamaged(HomeworkAnswerRow, (key | row for row in answers)),
        }
        if found["collections"]:
            yield {table: [row.model_dump_json() for row in rows] for table, rows in found.items()}


def merge_collection(
    connection: Connection, learner: str, rows: CollectionRows, now: datetime
) -> None:
    """Add what the learner's copy of a collection lacks. That copy keeps its name and link."""
    heading = rows.collection
    own = collections.find(connection, learner_id=learner, origin=heading.id)
    if own is None:
        own = StoredCollection(secrets.token_hex(8), learner, heading.id, heading.name)
        collections.add(connection, own)
    there = {each.name: each for each in saved_positions(connection, own.id)}
    positions = [_both(there.get(each.name), each, now) for each in rows.positions]
    collections.put_positions(connection, own.id, positions)
    homework.add_pupils(connection, own.id, list(map(_without_its_key, rows.pupils)))
    homework.add_answers(connection, own.id, list(map(_without_its_key, rows.answers)))


def _both(own: SavedPosition | None, other: SavedPositionRow, now: datetime) -> dict[str, object]:
    """Merge two copies of a position, keeping the schedule answered last, and both notes."""
    copies = [own, other] if own else [other]
    later = max(copies, key=lambda each: trusted(each.schedule and each.schedule.last_review, now))
    return _without_its_key(later) | {"note": joined_text(own.note if own else "", other.note)}


def _without_its_key(row: SavedPosition | PupilRow | HomeworkAnswerRow) -> dict[str, object]:
    return row.model_dump(mode="json", exclude={"collection_id"})
