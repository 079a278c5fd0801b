"""This module links each lesson to the principles that it teaches."""

from goldpoint.coach.ideas import taught
from goldpoint.course.lesson_files import Lesson, lessons


def lesson_on(principle: str) -> Lesson:
    """Find the lesson with an exercise on a principle, or else the lesson that teaches it."""
    with_one = (lesson for lesson in lessons().values() if principle in lesson.exercise_on)
    return next(with_one, lessons()[taught()[principle]])


def topic_of(name: str) -> tuple[str, ...]:
    """List the principles that a lesson names, or else those taught in it. A drill has none."""
    lesson = lessons().get(name)
    if lesson and lesson.principles:
        return lesson.principles
    return tuple(principle for principle, taught_in in taught().items() if taught_in == name)
