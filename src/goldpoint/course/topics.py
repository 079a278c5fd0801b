"""Which principles a lesson is there to teach."""

from goldpoint.coach.ideas import taught
from goldpoint.course.lesson_files import lessons


def topic_of(name: str) -> tuple[str, ...]:
    """The principles that a lesson lists, or else those that lead to it; none for a drill."""
    lesson = lessons().get(name)
    if lesson and lesson.principles:
        return lesson.principles
    return tuple(principle for principle, taught_in in taught().items() if taught_in == name)
