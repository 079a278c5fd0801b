"""This module finds the course's next exercise, marks answers, and keeps progress."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import NamedTuple

from goldpoint.course.drills import Drill
from goldpoint.course.exercises import Exercise
from goldpoint.course.progress import Progress, Unit, units
from goldpoint.course.topics import topic_of
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.days import note_practice
from goldpoint.services.review.soundness import last_sound_game
from goldpoint.services.threads import in_thread
from goldpoint.services.training.marking import Marking, mark, prepare
from goldpoint.services.training.outline import progress_in_outline
from goldpoint.store.database import Database
from goldpoint.store.training import attempts as store


class CourseStanding(NamedTuple):
    """This says where a learner is on the way from the first lesson to playing."""

    progress: Progress
    last_game: str | None


class CourseStep(NamedTuple):
    unit: Unit
    exercise: Exercise
    progress: Progress


class CourseMarking(NamedTuple):
    marking: Marking
    unit: Unit
    progress: Progress
    """The progress includes this answer."""


@dataclass(frozen=True)
class Course:
    """`Course` takes a learner through the lessons and drills.

    A method that takes a lesson's or an exercise's name raises `NotFoundError` if it is unknown.
    """

    database: Database
    advisor: Advisor
    clock: Callable[[], datetime]

    def progress(self, learner: str, lesson: str | None = None) -> Progress:
        """Read the learner's progress in one lesson or drill, or else in all of them."""
        with self.database.reading() as connection:
            return Progress(store.find_attempts(connection, learner, lesson))

    def standing(self, learner: str) -> CourseStanding:
        with self.database.reading() as connection:
            progress = progress_in_outline(connection, learner)
            return CourseStanding(progress, last_sound_game(connection, learner))

    def resume(self, learner: str, lesson: str) -> str:
        """Name the exercise to do now. A finished lesson starts again."""
        unit = _unit(lesson)
        if isinstance(unit, Drill) and unit.asks_afresh:
            return unit.next_name((), Random())
        progress = self.progress(learner, lesson)
        if isinstance(unit, Drill):
            every, of_round = progress.attempts.get(unit.name, []), progress.rounds(unit).attempts
            return unit.next_name(every if unit.spans_rounds else of_round, Random())
        solved = progress.solved(unit.name)
        return min(unit.exercises, key=solved.__contains__)

    def just_finished(self, learner: str, lesson: str) -> tuple[Unit, Progress] | None:
        """Return a unit and all progress, if the lesson is solved or a drill's round just ended."""
        unit, progress = _unit(lesson), self.progress(learner, lesson)
        is_drill = isinstance(unit, Drill)
        is_finished = progress.was_just_finished(unit) if is_drill else progress.is_done(unit)
        if not is_finished:
            return None
        with self.database.reading() as connection:
            return unit, progress_in_outline(connection, learner)

    async def open(self, learner: str, lesson: str, name: str) -> CourseStep:
        exercise = prepare(_exercise(lesson, name), self.advisor)
        return CourseStep(_unit(lesson), exercise, await in_thread(self.progress, learner, lesson))

    async def answer(
        self,
        learner: str,
        lesson: str,
        name: str,
        moves: Sequence[tuple[int, int]],
        number: int | None,
    ) -> CourseMarking:
        """Mark and record an answer. Raises an `InputError`, and records nothing, if illegal."""
        marking = await mark(_exercise(lesson, name), moves, number, self.advisor, topic_of(lesson))
        return await in_thread(self._count, learner, lesson, name, marking)

    def _count(self, learner: str, lesson: str, name: str, marking: Marking) -> CourseMarking:
        self.record(learner, lesson, name, marking.is_right)
        unit, progress = _unit(lesson), self.progress(learner, lesson)
        with self.database.writing() as connection:
            is_finished = progress.was_just_finished(unit)
            note_practice(connection, learner, self.clock(), "lessons" if is_finished else None)
        return CourseMarking(marking, unit, progress)

    def record(self, learner: str, lesson: str, exercise: str, is_right: bool) -> None:
        with self.database.writing() as connection:
            store.add_attempt(connection, learner, lesson, exercise, is_right)


def _unit(name: str) -> Unit:
    if name not in units():
        raise NotFoundError("not_found.lesson")
    return units()[name]


def _exercise(lesson: str, name: str) -> Exercise:
    unit = _unit(lesson)
    found = unit.exercise(name) if isinstance(unit, Drill) else unit.exercises.get(name)
    if found is None:
        raise NotFoundError("not_found.exercise")
    return found
