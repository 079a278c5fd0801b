"""This module tells a beginner from someone who has learnt the five ideas, or played before."""

from collections.abc import Set
from functools import cache

from sqlalchemy import Connection

from goldpoint.coach.reviews.standards import Standard
from goldpoint.course.lesson_files import Part, lessons
from goldpoint.course.placement import PLACED
from goldpoint.store.review import history
from goldpoint.store.training import attempts


def is_beginner(connection: Connection, learner: str) -> bool:
    ideas = _exercises_of_the_ideas()
    solved = attempts.solved_in(connection, learner, {PLACED, *dict(ideas)})
    if solved >= ideas or _standard_among(solved) not in (None, Standard.STILL_LEARNING):
        return False
    return not history.has_imported(connection, learner)


def placed_at(connection: Connection, learner: str) -> Standard | None:
    """Find the standard that the learner's placement showed, if they have finished it."""
    return _standard_among(attempts.solved_in(connection, learner, [PLACED]))


def _standard_among(solved: Set[tuple[str, str]]) -> Standard | None:
    return max((each for each in Standard if (PLACED, each.name) in solved), default=None)


@cache
def _exercises_of_the_ideas() -> frozenset[tuple[str, str]]:
    ideas = (lesson for lesson in lessons().values() if lesson.part is Part.IDEAS)
    return frozenset((lesson.name, name) for lesson in ideas for name in lesson.exercises)
