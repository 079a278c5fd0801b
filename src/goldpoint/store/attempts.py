"""Reading and writing answers in the course."""

from sqlalchemy import Connection, insert, select

from goldpoint.store.tables import attempts


def add_attempt(
    connection: Connection, learner: str, lesson: str, exercise: str, is_right: bool
) -> None:
    row = {"learner_id": learner, "lesson": lesson, "exercise": exercise, "is_right": is_right}
    connection.execute(insert(attempts).values(row))


def find_attempts(
    connection: Connection, learner: str, lesson: str | None = None
) -> list[tuple[str, str, bool]]:
    """Each one's lesson, exercise and whether it was right, the earliest first."""
    query = select(*attempts.c["lesson", "exercise", "is_right"]).filter_by(learner_id=learner)
    query = query.filter_by(lesson=lesson) if lesson else query
    return list(map(tuple, connection.execute(query.order_by(attempts.c.id)).all()))


def has_any(connection: Connection, learner: str, lesson: str | None = None) -> bool:
    """In one lesson, or in any."""
    query = select(attempts.c.id).filter_by(learner_id=learner).limit(1)
    return connection.scalar(query.filter_by(lesson=lesson) if lesson else query) is not None
