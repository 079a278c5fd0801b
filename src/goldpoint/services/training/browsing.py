"""Browsing one's own mistakes, and starring and noting them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.course.exercises import CubeExercise, StrategyExercise
from goldpoint.rules.errors import InvalidError
from goldpoint.services.errors import NotFoundError
from goldpoint.services.review.groups import card_counts, group_of, ideas_in
from goldpoint.services.review.sound_cards import can_be_asked
from goldpoint.services.training.problems import exercise_of
from goldpoint.services.training.rows import LONGEST_NOTE, CardNoteRow, undamaged
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.times import microseconds
from goldpoint.store.training import card_notes, cards
from goldpoint.store.training.card_notes import Order, Showing

__all__ = ["BrowsedCard", "CardCollection", "CardPage", "Order", "Showing"]

PAGE = 12


class BrowsedCard(NamedTuple):
    name: str
    exercise: StrategyExercise | CubeExercise
    group: str
    days_until_due: float
    is_cleared: bool
    """Whether a deeper look, or a newer engine, has found that it was no mistake."""
    is_starred: bool
    note: str


class CardPage(NamedTuple):
    cards: list[BrowsedCard]
    total: int
    """Of those that pass the filters."""
    has_more: bool
    groups: dict[str, tuple[int, int]]


@dataclass(frozen=True)
class CardCollection:
    database: Database
    clock: Callable[[], datetime]

    def page(
        self, learner: str, group: str | None, showing: Showing, order: Order, number: int
    ) -> CardPage:
        """Pages count from 0."""
        now, rows = self.clock(), range(number * PAGE, (number + 1) * PAGE)
        with self.database.reading() as connection:
            among = ideas_in(group)
            noted, total = card_notes.browse(connection, learner, among, showing, order, now, rows)
            stored = cards.find_cards(connection, learner, [each.name for each in noted])
            groups = card_counts(connection, learner, now)
        found = [
            BrowsedCard(
                name,
                exercise_of(card.question),
                group_of(card.idea),
                0 if card.is_due(now) else (card.due_at - now).total_seconds() / 86400,
                card.is_cleared,
                is_starred,
                note,
            )
            for name, is_starred, note in noted
            if (card := stored.get(name)) and can_be_asked(card.question)
        ]
        return CardPage(found, total, total > rows.stop, groups)

    def note(self, learner: str, name: str) -> str:
        """The learner's note on a card, which is empty if there is none."""
        with self.database.reading() as connection:
            return _stored_note(connection, learner, name).note

    def annotate(self, learner: str, name: str, is_starred: bool | None, note: str | None) -> None:
        """Change a card's star or its note. Raises `NotFoundError`, or `InvalidError`."""
        if note is not None and len(note := _tidied(note)) > LONGEST_NOTE:
            raise InvalidError("invalid_request.long_note", most=LONGEST_NOTE)
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            if cards.find_card(connection, learner, name) is None:
                raise NotFoundError("not_found.card")
            before = _stored_note(connection, learner, name)
            row = CardNoteRow(
                name=name,
                is_starred=before.is_starred if is_starred is None else is_starred,
                note=before.note if note is None else note,
                changed_at=max(microseconds(self.clock()), before.changed_at + 1),
            )
            card_notes.put(connection, learner, [row.model_dump()])


def _stored_note(connection: Connection, learner: str, name: str) -> CardNoteRow:
    stored = card_notes.find(connection, learner, name) or {}
    return next(undamaged(CardNoteRow, [stored]), CardNoteRow(name=name, changed_at=0))


def _tidied(note: str) -> str:
    """A note with one kind of line break, and without NUL, which PostgreSQL cannot store."""
    return "\n".join(note.replace("\0", "").strip().splitlines())
