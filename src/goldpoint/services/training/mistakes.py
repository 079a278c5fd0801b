"""A learner's own mistakes are cards, which come back when they are about to be forgotten."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from goldpoint.course.exercises import Exercise
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.days import note_practice
from goldpoint.services.review.cards import remove_card
from goldpoint.services.review.groups import card_counts, ideas_in
from goldpoint.services.review.sound_cards import mend_card, sound_card
from goldpoint.services.threads import in_thread
from goldpoint.services.training.marking import Marking, mark_again, prepare
from goldpoint.services.training.problems import exercise_of, reminder
from goldpoint.services.training.puzzle_marking import mark_puzzle, puzzle_asking
from goldpoint.services.training.schedules import rescheduled
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.training import cards as store
from goldpoint.store.training.cards import StoredCard


@dataclass(frozen=True)
class Mistakes:
    database: Database
    assessor: Assessor
    clock: Callable[[], datetime]

    def counts(self, learner: str) -> dict[str, tuple[int, int]]:
        """Count each group's cards: those that are due, and all of them."""
        with self.database.reading() as connection:
            return card_counts(connection, learner, self.clock())

    def due(self, learner: str, group: str | None = None) -> int:
        """Count the cards that are due in a group, or in all groups."""
        among = ideas_in(group)
        return sum(due for each, (due, _) in self.counts(learner).items() if among.admits(each))

    def soonest(self, learner: str, group: str | None = None) -> tuple[str, float] | None:
        """Name the card that is due first, with the days until then, or 0 if it is due now."""
        now, among = self.clock(), ideas_in(group)
        card = self._mended(learner, lambda reader: store.soonest(reader, learner, among, now))
        if card is None:
            return None
        return card.name, card.days_until_due(now)

    async def open(self, learner: str, name: str, group: str | None = None) -> tuple[Exercise, int]:
        """Open a card's exercise, and count the cards that are due in a group, or in all groups."""
        card = await in_thread(self._card, learner, name)
        asked = exercise_of(card.question, reminder(card.played, not card.is_cleared))
        exercise = prepare(asked, self.assessor.advisor)
        return exercise, await in_thread(self.due, learner, group)

    async def answer(
        self, learner: str, name: str, moves: Sequence[tuple[int, int]], number: int | None
    ) -> Marking:
        """Mark an answer. Only a due card is rescheduled, so a repeat does not count twice."""
        card, now = await in_thread(self._card, learner, name), self.clock()
        marking = await self._marked(learner, card, moves, number)
        if card.is_due(now):
            await in_thread(self._reschedule, learner, card, marking.is_right, now)
        return marking

    def _reschedule(self, learner: str, card: StoredCard, is_right: bool, now: datetime) -> None:
        with self.database.writing() as connection:
            later = rescheduled(connection, learner, card, is_right, now)
            store.save_schedule(connection, learner, later)
            note_practice(connection, learner, now, "cards")

    def remove(self, learner: str, name: str) -> None:
        """Remove a card, so that it is drilled no more. Raises `NotFoundError`."""
        card = self._card(learner, name)
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            remove_card(connection, learner, card.name, self.clock())

    async def _marked(
        self, learner: str, card: StoredCard, moves: Sequence[tuple[int, int]], number: int | None
    ) -> Marking:
        """Mark an answer as it was marked where the card came from: in a game, or in a puzzle."""
        puzzle = None if card.played else puzzle_asking(card.question)
        if puzzle and not await in_thread(
            self.assessor.closer_look, learner, Problem.parse(card.question)
        ):
            return await mark_puzzle(puzzle, moves, number, self.assessor.advisor)
        return await mark_again(exercise_of(card.question), moves, number, learner, self.assessor)

    def _card(self, learner: str, name: str) -> StoredCard:
        card = self._mended(learner, lambda reader: store.find_card(reader, learner, name))
        if card is None:
            raise NotFoundError("not_found.card")
        return card

    def _mended(
        self, learner: str, find: Callable[[Connection], StoredCard | None]
    ) -> StoredCard | None:
        """Return the card that `find` gives, first mending or removing any damaged ones."""
        met = set[str]()
        while True:
            with self.database.reading() as connection:
                card = find(connection)
            if card is None or sound_card(card):
                return card
            # Not even removing it helps if it is the name that cannot be read.
            if card.name in met:
                return None
            met.add(card.name)
            with self.database.writing() as connection:
                mend_card(connection, learner, card, self.clock())
