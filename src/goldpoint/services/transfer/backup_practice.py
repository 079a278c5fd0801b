"""A backup's days and answers to puzzles: writing them, and merging them with a learner's own."""

from collections.abc import Iterator

from sqlalchemy import Connection

from goldpoint.course.puzzles.ratings import Rating, after_attempt
from goldpoint.services.training.rows import DayRow, PuzzleAttemptRow, undamaged
from goldpoint.store import days, puzzles
from goldpoint.store.database import Database

BEFORE_ANY = -1
"""A moment earlier than every attempt's."""
_ROWS_AT_A_TIME = 200


def day_rows(database: Database, learner: str) -> Iterator[dict[str, list[str]]]:
    last = ""
    while True:
        with database.looking_up() as connection:
            found = days.after(connection, learner, last, _ROWS_AT_A_TIME)
        if not found:
            return
        yield {"days": [row.model_dump_json() for row in undamaged(DayRow, found)]}
        last = found[-1]["day"]


def puzzle_rows(database: Database, learner: str) -> Iterator[dict[str, list[str]]]:
    last = BEFORE_ANY
    while True:
        with database.looking_up() as connection:
            found = puzzles.after(connection, learner, last, _ROWS_AT_A_TIME)
        if not found:
            return
        rows = undamaged(PuzzleAttemptRow, found)
        yield {"puzzle_attempts": [row.model_dump_json() for row in rows]}
        last = found[-1]["moment"]


def rate_again(
    connection: Connection, learner: str, moment: int, rating: Rating
) -> tuple[int, Rating] | None:
    """Work out the ratings of the next few answers after a moment, from the rating at it.

    Returns where to go on from, or None at the end.
    """
    found = puzzles.after(connection, learner, moment, _ROWS_AT_A_TIME)
    changed = {}
    for row in undamaged(PuzzleAttemptRow, found):
        rating, _ = after_attempt(rating, Rating(row.puzzle_rating, row.puzzle_doubt), row.is_right)
        if rating != row.rated:
            changed[row.moment] = rating
    puzzles.save_learners_ratings(connection, learner, changed)
    return (found[-1]["moment"], rating) if found else None
