"""These models and limits say what the stored rows of collections and homework may hold."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Self

from pydantic import model_validator
from sqlalchemy import Connection

from goldpoint.services.analysis.problems import Problem
from goldpoint.services.review.rows import Id, Line, Microseconds, Row, Schedule
from goldpoint.services.review.sound_cards import can_be_asked
from goldpoint.services.training.rows import Note
from goldpoint.store.collections import collections
from goldpoint.store.times import is_ahead

MOST_COLLECTIONS, MOST_POSITIONS, MOST_PUPILS = 100, 200, 200
LONGEST_NAME = 60


class SavedPosition(Row):
    name: Id
    question: Line
    note: Note
    added_at: Microseconds
    schedule: Schedule | None = None
    """The schedule is None until the position has been drilled."""

    def is_due(self, now: datetime) -> bool:
        schedule = self.schedule
        return not schedule or schedule.due <= now or is_ahead(schedule.last_review or now, now)


class CollectionRow(Row):
    """This row is a collection in a backup, where its `id` is its origin.

    It has no link, since that may have been closed after the backup was made.
    """

    id: Id
    name: Line


class SavedPositionRow(SavedPosition):
    collection_id: Id

    @model_validator(mode="after")
    def _can_be_asked(self) -> Self:
        if not can_be_asked(self.question) or Problem.parse(self.question).card_name != self.name:
            raise ValueError("no such question")
        return self


class PupilRow(Row):
    collection_id: Id
    id: Id
    name: Line
    joined_at: Microseconds


class HomeworkAnswerRow(Row):
    collection_id: Id
    pupil: Id
    position: Id
    choice: Line
    is_right: bool


def saved_positions(connection: Connection, collection_id: str) -> Iterator[SavedPosition]:
    """Yield a collection's positions in order, leaving out any that is damaged."""
    for row in collections.positions(connection, collection_id):
        with suppress(ValueError, TypeError):
            if can_be_asked(row["question"]):
                yield SavedPosition.read(json.dumps(row))
