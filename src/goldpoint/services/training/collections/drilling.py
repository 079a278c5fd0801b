"""A collection is drilled with its positions coming back as cards do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from goldpoint.course.exercises import CubeExercise, Exercise, StrategyExercise
from goldpoint.rules.messages import Message
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.people.days import note_practice
from goldpoint.services.review.cards import fresh_card
from goldpoint.services.threads import in_thread
from goldpoint.services.training.collections.keeping import own_collection, saved_position
from goldpoint.services.training.collections.rows import SavedPosition
from goldpoint.services.training.marking import Marking, mark_again, prepare
from goldpoint.services.training.problems import exercise_of
from goldpoint.services.training.schedules import rescheduled
from goldpoint.store.collections import collections
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.words.catalogue import say


@dataclass(frozen=True)
class CollectionDrill:
    """`CollectionDrill` sets a collection's positions as exercises, and marks the answers.

    Each method raises `NotFoundError` unless the learner's collection has that position.
    """

    database: Database
    assessor: Assessor
    clock: Callable[[], datetime]

    async def open(self, learner: str, collection_id: str, name: str) -> Exercise:
        saved = await in_thread(self._saved, learner, collection_id, name)
        return prepare(_exercise(saved), self.assessor.advisor)

    async def answer(
        self,
        learner: str,
        collection_id: str,
        name: str,
        moves: Sequence[tuple[int, int]],
        number: int | None,
    ) -> tuple[Marking, str]:
        """Mark an answer, and give the position's note. Only a due position is rescheduled."""
        saved = await in_thread(self._saved, learner, collection_id, name)
        marking = await mark_again(_exercise(saved), moves, number, learner, self.assessor)
        await in_thread(self._reschedule, learner, collection_id, name, marking.is_right)
        return marking, saved.note

    def _saved(self, learner: str, collection_id: str, name: str) -> SavedPosition:
        with self.database.reading() as connection:
            own_collection(connection, learner, collection_id)
            return saved_position(connection, collection_id, name)

    def _reschedule(self, learner: str, collection_id: str, name: str, is_right: bool) -> None:
        now = self.clock()
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            saved = saved_position(connection, collection_id, name)
            if not saved.is_due(now):
                return
            row = saved.model_dump(mode="json")
            card = fresh_card(Problem.parse(saved.question), idea="", edition="", now=now)
            card = card._replace(schedule=row["schedule"] or card.schedule)
            row["schedule"] = rescheduled(connection, learner, card, is_right, now).schedule
            collections.put_positions(connection, collection_id, [row])
            note_practice(connection, learner, now)


def _exercise(saved: SavedPosition) -> StrategyExercise | CubeExercise:
    return exercise_of(saved.question, say(Message.of("problem.saved")))
