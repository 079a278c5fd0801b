"""Reading and writing answers in the course."""

from sqlalchemy import Connection, insert, select

from goldpoint.store.tables import attempts


def add_attempt(
    connection: Connection, learner: str, lesson: str, exercise: str, is_right: bool
) -> None:
    row = {"learner_id": learner, "lesson": lesson, "exercise": exercise, "is_right": is_right}
    connection.execute(insert(attempts).values(row))


def find_attempts(connection: Connection, learner: str) -> list[tuple[str, str, bool]]:
    """Each one's lesson, exercise and whether it was right, the earliest first."""
    query = select(attempts).filter_by(learner_id=learner).order_by(attempts.c.id)
    return [(row.lesson, row.exercise, row.is_right) for row in connection.execute(query)]
