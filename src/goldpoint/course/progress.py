"""How far a learner has come, and what is next."""

from collections.abc import Iterable
from dataclasses import dataclass

from goldpoint.course.drills import DRILLS, Attempt, Drill, Rounds
from goldpoint.course.lesson_files import Lesson, Part, lessons

PRACTICE = "practice"
"""Stands for a lesson's name in the attempts at practice positions."""

Unit = Lesson | Drill


def units() -> dict[str, Unit]:
    """In the order that they are suggested: the cube is the step after all the rest."""
    basics = {name: each for name, each in lessons().items() if each.part is not Part.CUBE}
    return {**basics, **DRILLS, **lessons()}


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
        """The exercises of a lesson, or the practice positions, that have ever been solved."""
        return {exercise for exercise, is_right in self.attempts.get(name, []) if is_right}

    def rounds(self, drill: Drill) -> Rounds:
        return drill.rounds(self.attempts.get(drill.name, []))

    def tally(self, unit: Unit) -> tuple[int, int]:
        """How many are solved, of how many. A drill stays done after its first round."""
        if isinstance(unit, Drill):
            rounds = self.rounds(unit)
            return unit.needed if rounds.finished else rounds.solved, unit.needed
        return len(self.solved(unit.name) & unit.exercises.keys()), len(unit.exercises)

    def is_done(self, unit: Unit) -> bool:
        solved, total = self.tally(unit)
        return solved == total

    @property
    def next_unit(self) -> Unit | None:
        return next((unit for unit in units().values() if not self.is_done(unit)), None)
