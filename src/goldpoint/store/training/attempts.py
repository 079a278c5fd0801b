"""These queries read and write answers in the course."""

from collections.abc import Collection

from sqlalchemy import Connection, Integer, bindparam, cast, func, insert, select

from goldpoint.store.tables import attempts

_SOLVED = select(*attempts.c["lesson", "exercise"]).where(
    attempts.c.learner_id == bindparam("learner"),
    attempts.c.lesson.in_(bindparam("lessons", expanding=True)),
    attempts.c.is_right,
)


def add_attempt(
    connection: Connection, learner: str, lesson: str, exercise: str, is_right: bool
) -> None:
    row = {"learner_id": learner, "lesson": lesson, "exercise": exercise, "is_right": is_right}
    connection.execute(insert(attempts).values(row))


def find_attempts(
    connection: Connection, learner: str, lesson: str | None = None
) -> dict[str, list[tuple[str, bool]]]:
    """Read each lesson's attempts, as the exercise and whether it was right, the earliest first."""
    query = select(*attempts.c["lesson", "exercise", "is_right"]).filter_by(learner_id=learner)
    query = query.filter_by(lesson=lesson) if lesson else query
    found: dict[str, list[tuple[str, bool]]] = {}
    for name, exercise, is_right in connection.execute(query.order_by(attempts.c.id)).all():
        found.setdefault(name, []).append((exercise, is_right))
    return found


def earliest(
    connection: Connection, learner: str, lesson: str, limit: int
) -> list[tuple[str, bool]]:
    """List a learner's first few attempts in one lesson."""
    query = select(*attempts.c["exercise", "is_right"]).filter_by(learner_id=learner, lesson=lesson)
    return list(map(tuple, connection.execute(query.order_by(attempts.c.id).limit(limit))))


def without_repeats(
    connection: Connection, learner: str, left_out: Collection[str]
) -> dict[str, list[tuple[str, bool]]]:
    """Read the exercises of each lesson that were ever tried, and whether each was ever solved."""
    place = attempts.c.lesson, attempts.c.exercise
    query = select(*place, func.max(cast(attempts.c.is_right, Integer))).group_by(*place)
    query = query.where(attempts.c.learner_id == learner, attempts.c.lesson.not_in(left_out))
    found: dict[str, list[tuple[str, bool]]] = {}
    for lesson, exercise, is_solved in connection.execute(query):
        found.setdefault(lesson, []).append((exercise, bool(is_solved)))
    return found


def solved_in(
    connection: Connection, learner: str, lessons: Collection[str]
) -> set[tuple[str, str]]:
    """Read which exercises of some lessons have ever been solved, each with its lesson."""
    rows = connection.execute(_SOLVED, {"learner": learner, "lessons": list(lessons)})
    return {(lesson, exercise) for lesson, exercise in rows}


def has_any(connection: Connection, learner: str, lesson: str | None = None) -> bool:
    """Tell whether the learner has answered anything, in one lesson or in any."""
    query = select(attempts.c.id).filter_by(learner_id=learner).limit(1)
    return connection.scalar(query.filter_by(lesson=lesson) if lesson else query) is not None
