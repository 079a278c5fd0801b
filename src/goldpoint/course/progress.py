"""How far a learner has come, and what is next."""

from collections.abc import Iterable
from dataclasses import dataclass

from goldpoint.coach.concepts.facts import Theme
from goldpoint.coach.review import Idea
from goldpoint.course.drills import DRILLS, Attempt, Drill
from goldpoint.course.lesson_files import Lesson, Part, lessons

PRACTICE = "practice"
"""Stands for a lesson's name in the attempts at practice positions."""

Unit = Lesson | Drill


def units() -> dict[str, Unit]:
    """In the order that they are suggested: the cube is the step after all the rest."""
    basics = {name: each for name, each in lessons().items() if each.part is not Part.CUBE}
    return {**basics, **DRILLS, **lessons()}


def lesson_on(theme: Theme) -> Lesson:
    return lessons()[Idea.of(theme)]


@dataclass(frozen=True, slots=True)
class Progress:
    attempts: dict[str, list[Attempt]]

    @classmethod
    def of(cls, log: Iterable[tuple[str, str, bool]]) -> "Progress":
        attempts: dict[str, list[Attempt]] = {}
        for lesson, exercise, is_right in log:
            attempts.setdefault(lesson, []).append(Attempt(exercise, is_right))
        return cls(attempts)

    def solved(self, name: str) -> set[str]:
        """A lesson's exercise stays solved; in a drill, only the latest answer counts."""
        attempts = self.attempts.get(name, [])
        counted = dict(attempts).items() if name in DRILLS else attempts
        return {exercise for exercise, is_right in counted if is_right}

    def tally(self, unit: Unit) -> tuple[int, int]:
        """How many are solved, of how many."""
        solved = self.solved(unit.name)
        if isinstance(unit, Drill):
            return min(len(solved), unit.needed), unit.needed
        return len(solved & unit.exercises.keys()), len(unit.exercises)

    def is_done(self, unit: Unit) -> bool:
        solved, total = self.tally(unit)
        return solved == total

    @property
    def next_unit(self) -> Unit | None:
        return next((unit for unit in units().values() if not self.is_done(unit)), None)
