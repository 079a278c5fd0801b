"""A learner's own mistakes, as cards that come back when they are about to be forgotten."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from fsrs import Card, Rating, Scheduler
from sqlalchemy import Connection

from goldpoint.course.exercises import CubeExercise, Exercise, StrategyExercise
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import Side
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.errors import NotFoundError
from goldpoint.services.review.cards import IS_DOUBLED, MAY_DOUBLE
from goldpoint.services.review.groups import card_counts, ideas_in
from goldpoint.services.review.sound_cards import mend_card, sound_card
from goldpoint.services.training.marking import Marking, mark, prepare
from goldpoint.store import cards as store
from goldpoint.store.cards import StoredCard
from goldpoint.store.database import Database

# No steps of minutes: a position seen again so soon is remembered, not understood.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def exercise_of(problem: str) -> Exercise:
    """A card's problem as an exercise, with the learner as White whichever side they played."""
    identifier, asked = problem.split()
    game = parse_id(identifier)
    position, stakes = game.position, game.stakes
    teach = "This comes from one of your own games. There was a better choice."
    if asked in (MAY_DOUBLE, IS_DOUBLED):
        is_answering = asked == IS_DOUBLED
        return CubeExercise(
            name=problem,
            teach=teach,
            task="Black doubles. Take or pass?" if is_answering else "Double, or just roll?",
            position=position.flipped() if is_answering else position,
            stakes=stakes.seen_by(Side.BLACK) if is_answering else stakes,
            right="That is the better choice.",
            is_answering=is_answering,
        )
    roll = Roll.parse(asked)
    return StrategyExercise(
        name=problem,
        teach=teach,
        task=f"Find the best play with {roll}.",
        position=position,
        stakes=stakes,
        right="That is the best play.",
        roll=roll,
    )


@dataclass(frozen=True)
class Mistakes:
    database: Database
    advisor: Advisor
    clock: Callable[[], datetime]

    def counts(self, learner: str) -> dict[str, tuple[int, int]]:
        """For each group, how many are due and how many there are."""
        with self.database.reading() as connection:
            return card_counts(connection, learner, self.clock())

    def due(self, learner: str, group: str | None = None) -> int:
        """How many cards of the group, or of any, are due."""
        among = ideas_in(group)
        return sum(due for each, (due, _) in self.counts(learner).items() if among.admits(each))

    def soonest(self, learner: str, group: str | None = None) -> tuple[str, float] | None:
        """The name of the card that is due first, and in how many days; 0 if it is due now."""
        now, among = self.clock(), ideas_in(group)
        card = self._mended(learner, lambda reader: store.soonest(reader, learner, among, now))
        if card is None:
            return None
        return card.name, 0 if card.is_due(now) else (card.due_at - now).total_seconds() / 86400

    def open(self, learner: str, name: str, group: str | None = None) -> tuple[Exercise, int]:
        """A card's exercise, and how many cards of the group, or of any, are due."""
        exercise = prepare(exercise_of(self._card(learner, name).question), self.advisor)
        return exercise, self.due(learner, group)

    def answer(
        self, learner: str, name: str, moves: Sequence[tuple[int, int]], number: int | None
    ) -> Marking:
        """Mark an answer. Only a card that is due is moved, so a repeat does not count twice."""
        card, now = self._card(learner, name), self.clock()
        marking = mark(exercise_of(card.question), moves, number, self.advisor)
        schedule = Card.from_dict(card.schedule)  # type: ignore[arg-type]
        if card.is_due(now):
            rating = Rating.Good if marking.is_right else Rating.Again
            schedule, _ = _SCHEDULER.review_card(schedule, rating, now)
            with self.database.writing() as connection:
                later = card._replace(schedule=schedule.to_dict(), due_at=schedule.due)
                store.save_schedule(connection, learner, later)
        return marking

    def remove(self, learner: str, name: str) -> None:
        """Drill a card no more. Raises `NotFoundError`."""
        card = self._card(learner, name)
        with self.database.writing() as connection:
            store.remove_cards(connection, learner, [card.name])

    def _card(self, learner: str, name: str) -> StoredCard:
        card = self._mended(learner, lambda reader: store.find_card(reader, learner, name))
        if card is None:
            raise NotFoundError("not_found.card")
        return card

    def _mended(
        self, learner: str, find: Callable[[Connection], StoredCard | None]
    ) -> StoredCard | None:
        """The card that `find` gives, once any damaged ones in its way have been dealt with."""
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
