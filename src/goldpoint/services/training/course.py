"""Taking the course: finding the next exercise, marking answers, and keeping progress."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from goldpoint.course.drills import Drill
from goldpoint.course.exercises import Exercise
from goldpoint.course.practice import Practice, practice
from goldpoint.course.progress import PRACTICE, Progress, Unit, units
from goldpoint.rules.errors import IllegalError
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.errors import NotFoundError
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.table import Table
from goldpoint.services.training.marking import Marking, mark
from goldpoint.store import attempts as store
from goldpoint.store.database import Database


class Debrief(NamedTuple):
    practice: Practice
    is_reached: bool
    turns: int
    errors: int


@dataclass(frozen=True)
class Course:
    database: Database
    advisor: Advisor
    coaching: Coaching

    def progress(self, learner: str) -> Progress:
        with self.database.reading() as connection:
            return Progress.of(store.find_attempts(connection, learner))

    def unit(self, name: str) -> Unit:
        if name not in units():
            raise NotFoundError("lesson")
        return units()[name]

    def exercise(self, unit: Unit, name: str) -> Exercise:
        found = unit.exercise(name) if isinstance(unit, Drill) else unit.exercises.get(name)
        if found is None:
            raise NotFoundError("exercise")
        return found

    def resume(self, learner: str, unit: Unit) -> str:
        """The name of the exercise to do now; a finished lesson starts again."""
        progress = self.progress(learner)
        if isinstance(unit, Drill):
            return unit.next_name(progress.attempts.get(unit.name, []), Random())
        solved = progress.solved(unit.name)
        return min(unit.exercises, key=solved.__contains__)

    def mark(
        self,
        learner: str,
        unit: Unit,
        name: str,
        moves: Sequence[tuple[int, int]],
        number: int | None,
    ) -> Marking:
        """Raises an `InputError`, and records nothing, if the moves are no legal play."""
        marking = mark(self.exercise(unit, name), moves, number, self.advisor)
        self._record(learner, unit.name, name, marking.is_right)
        return marking

    def debrief(self, learner: str, table: Table) -> Debrief:
        """How a practice position went, once its goal is reached or missed."""
        chosen = practice(table.options.practice)
        outcome = chosen.outcome(table.record)
        if outcome is None:
            raise IllegalError("illegal_action", "The goal can still be reached.")
        verdicts = [self.coaching.subject(table, turn.scored.seq).verdict for turn in outcome.turns]
        if outcome.is_reached and chosen.name not in self.progress(learner).solved(PRACTICE):
            self._record(learner, PRACTICE, chosen.name, True)
        errors = sum(verdict.grade.is_error for verdict in verdicts)
        return Debrief(chosen, outcome.is_reached, len(outcome.turns), errors)

    def _record(self, learner: str, lesson: str, exercise: str, is_right: bool) -> None:
        with self.database.writing() as connection:
            store.add_attempt(connection, learner, lesson, exercise, is_right)
