"""Taking the course: finding the next exercise, marking answers, and keeping progress."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from goldpoint.course.drills import Drill
from goldpoint.course.exercises import Exercise
from goldpoint.course.progress import Progress, Unit, units
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.errors import NotFoundError
from goldpoint.services.review.soundness import last_sound_game
from goldpoint.services.training.marking import Marking, mark, prepare
from goldpoint.store import attempts as store
from goldpoint.store.database import Database


class Standing(NamedTuple):
    """Where a learner is, on the way from the first lesson to playing."""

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
    """With this answer counted."""


@dataclass(frozen=True)
class Course:
    """A method that takes a lesson's or an exercise's name raises `NotFoundError` if it is none."""

    database: Database
    advisor: Advisor

    def progress(self, learner: str) -> Progress:
        with self.database.reading() as connection:
            return Progress.of(store.find_attempts(connection, learner))

    def standing(self, learner: str) -> Standing:
        with self.database.reading() as connection:
            last_game = last_sound_game(connection, learner)
        return Standing(self.progress(learner), last_game)

    def resume(self, learner: str, lesson: str) -> str:
        """The name of the exercise to do now; a finished lesson starts again."""
        unit, progress = _unit(lesson), self.progress(learner)
        if isinstance(unit, Drill):
            return unit.next_name(progress.rounds(unit).attempts, Random())
        solved = progress.solved(unit.name)
        return min(unit.exercises, key=solved.__contains__)

    def after_round(self, learner: str, lesson: str) -> tuple[Drill, Progress] | None:
        """The drill and the learner's progress, if their latest answer in it finished a round."""
        unit, progress = _unit(lesson), self.progress(learner)
        if isinstance(unit, Drill) and progress.rounds(unit).has_just_finished:
            return unit, progress
        return None

    def open(self, learner: str, lesson: str, name: str) -> CourseStep:
        exercise = prepare(_exercise(lesson, name), self.advisor)
        return CourseStep(_unit(lesson), exercise, self.progress(learner))

    def answer(
        self,
        learner: str,
        lesson: str,
        name: str,
        moves: Sequence[tuple[int, int]],
        number: int | None,
    ) -> CourseMarking:
        """Mark and record an answer. Raises an `InputError`, and records nothing, if illegal."""
        marking = mark(_exercise(lesson, name), moves, number, self.advisor)
        self.record(learner, lesson, name, marking.is_right)
        return CourseMarking(marking, _unit(lesson), self.progress(learner))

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
