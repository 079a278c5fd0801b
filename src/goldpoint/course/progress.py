"""This module tracks how far a learner has come in the course, and what is next."""

from dataclasses import dataclass, field
from functools import cache

from goldpoint.course.drills import DRILLS, Attempt, Drill, Rounds
from goldpoint.course.lesson_files import Lesson, Part, lessons

PRACTICE = "practice"
"""Attempts at practice positions are stored under this name in place of a lesson's."""

Unit = Lesson | Drill


@cache
def units() -> dict[str, Unit]:
    """Give every lesson and drill by its name, in the order that they are suggested."""
    every: list[Unit] = [*lessons().values(), *DRILLS.values()]
    return {unit.name: unit for part in Part for unit in every if unit.part is part}


@dataclass(frozen=True, slots=True)
class Progress:
    attempts: dict[str, list[Attempt]]
    """The attempts are listed by lesson or drill, the earliest first."""
    known_parts: frozenset[Part] = frozenset()
    """The learner knew these parts before they came, so they are not suggested."""
    _rounds: dict[str, Rounds] = field(default_factory=dict, init=False, compare=False)

    def solved(self, name: str) -> set[str]:
        """Name the exercises of a lesson, or the practice positions, that were ever solved."""
        return {exercise for exercise, is_right in self.attempts.get(name, []) if is_right}

    def rounds(self, drill: Drill) -> Rounds:
        if drill.name not in self._rounds:
            self._rounds[drill.name] = drill.rounds(self.attempts.get(drill.name, []))
        return self._rounds[drill.name]

    def tally(self, unit: Unit) -> tuple[int, int]:
        """Count the exercises solved and those needed. A drill stays done after one round."""
        if isinstance(unit, Drill):
            rounds = self.rounds(unit)
            return unit.needed if rounds.finished else rounds.solved, unit.needed
        return len(self.solved(unit.name) & unit.exercises.keys()), len(unit.exercises)

    def is_done(self, unit: Unit) -> bool:
        solved, total = self.tally(unit)
        return solved == total

    def was_just_finished(self, unit: Unit) -> bool:
        """Tell whether the unit's latest answer completed its lesson, or a round of its drill."""
        if isinstance(unit, Drill):
            return self.rounds(unit).has_just_finished
        earlier = Progress({unit.name: self.attempts.get(unit.name, [])[:-1]})
        return self.is_done(unit) and not earlier.is_done(unit)

    def is_to_do(self, unit: Unit) -> bool:
        return unit.part not in self.known_parts and not self.is_done(unit)

    @property
    def next_unit(self) -> Unit | None:
        return next(filter(self.is_to_do, units().values()), None)

    def unit_after(self, unit: Unit) -> Unit | None:
        """Find the first unit still to do after this one, or else the first in the whole course."""
        names = list(units())
        later = (units()[name] for name in names[names.index(unit.name) + 1 :])
        return next(filter(self.is_to_do, later), self.next_unit)
