"""This module lays out the course as a path of stages, with a small board for each lesson."""

from functools import cache
from random import Random
from typing import NamedTuple

from goldpoint.course.drills import Drill
from goldpoint.course.lesson_files import Part
from goldpoint.course.progress import Progress, Unit, units
from goldpoint.rules.position import Position


class CourseStage(NamedTuple):
    part: Part
    units: list[Unit]
    finished: int
    is_known: bool
    """A stage is known if the learner knew it before they came."""

    @property
    def is_done(self) -> bool:
        return self.finished == len(self.units)


def stages(progress: Progress) -> list[CourseStage]:
    found = []
    for part in Part:
        own = [unit for unit in units().values() if unit.part is part]
        finished = sum(map(progress.is_done, own))
        found.append(CourseStage(part, own, finished, part in progress.known_parts))
    return found


@cache
def covers() -> dict[str, Position]:
    """Choose the position that stands for each lesson and drill."""
    return {name: _cover(unit) for name, unit in units().items()}


def _cover(unit: Unit) -> Position:
    if not isinstance(unit, Drill):
        return list(unit.exercises.values())[-1].position
    exercise = unit.exercise(unit.next_name((), Random(0)))
    assert exercise
    return exercise.position
