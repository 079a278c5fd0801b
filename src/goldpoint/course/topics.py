"""Which principles a lesson is there to teach."""

from goldpoint.coach.ideas import taught
from goldpoint.course.lesson_files import Lesson, lessons


def lesson_on(principle: str) -> Lesson:
    """The lesson with an exercise on a principle, or else the one that leads to it."""
    with_one = (lesson for lesson in lessons().values() if principle in lesson.exercise_on)
    return next(with_one, lessons()[taught()[principle]])


def topic_of(name: str) -> tuple[str, ...]:
    """The principles that a lesson lists, or else those that lead to it; none for a drill."""
    lesson = lessons().get(name)
    if lesson and lesson.principles:
        return lesson.principles
    return tuple(principle for principle, taught_in in taught().items() if taught_in == name)
