"""This module backs up days, notes, removals, looks and answers, and rates the answers afresh."""

from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import Connection

from goldpoint.course.placement import PLACEMENT, POSITIONS
from goldpoint.course.puzzles.ratings import Rating, after_attempt
from goldpoint.services.review.rows import RemovalRow, Row
from goldpoint.services.review.sound_looks import sound_look
from goldpoint.services.training.rows import (
    CardNoteRow,
    CubeEstimateRow,
    DayRow,
    PuzzleAttemptRow,
    TrainedLeakRow,
    undamaged,
)
from goldpoint.store.database import Database
from goldpoint.store.review import closer_looks
from goldpoint.store.training import (
    attempts,
    card_notes,
    cube_estimates,
    days,
    puzzles,
    removals,
    trained_leaks,
)

BEFORE_ANY = -1
"""This moment is earlier than every attempt's."""
_ROWS_AT_A_TIME = 200
_TABLES: dict[str, tuple[type[Row], Callable[..., list[dict[str, Any]]], str, object]] = {
    "days": (DayRow, days.after, "day", ""),
    "puzzle_attempts": (PuzzleAttemptRow, puzzles.after, "moment", BEFORE_ANY),
    "card_notes": (CardNoteRow, card_notes.after, "name", ""),
    "removed_cards": (RemovalRow, removals.after, "name", ""),
    "trained_leaks": (TrainedLeakRow, trained_leaks.after, "tendency", ""),
    "cube_estimates": (CubeEstimateRow, cube_estimates.after, "puzzle", ""),
}
"""Each table has a model, a reader, the column that it is read by, and a value that sorts before
any in that column."""


def practice_rows(database: Database, learner: str) -> Iterator[dict[str, list[str]]]:
    """Yield the rows of a learner's practice as JSON, a few at a time and by table."""
    for table, (model, read_after, key, first) in _TABLES.items():
        last = first
        while True:
            with database.reading() as connection:
                found = read_after(connection, learner, last, _ROWS_AT_A_TIME)
            if not found:
                break
            yield {table: [row.model_dump_json() for row in undamaged(model, found)]}
            last = found[-1][key]
    yield from _closer_looks(database, learner)


def _closer_looks(database: Database, learner: str) -> Iterator[dict[str, list[str]]]:
    last = ""
    while True:
        with database.reading() as connection:
            found = closer_looks.after(connection, learner, last, _ROWS_AT_A_TIME)
        if not found:
            return
        yield {"closer_looks": [row.model_dump_json() for row in map(sound_look, found) if row]}
        last = found[-1].problem


def rate_again(
    connection: Connection, learner: str, moment: int, rating: Rating
) -> tuple[int, Rating] | None:
    """Work out the ratings of the next few answers after a moment, from the rating at it.

    Returns where to go on from, or None at the end.
    """
    found = puzzles.after(connection, learner, moment, _ROWS_AT_A_TIME)
    placing = dict(attempts.earliest(connection, learner, PLACEMENT, POSITIONS))
    changed = {}
    for row in undamaged(PuzzleAttemptRow, found):
        rating, _ = after_attempt(rating, Rating(row.puzzle_rating, row.puzzle_doubt), row.is_right)
        # A rating that a placement or imported games set does not follow from the answers.
        if row.puzzle in placing or (rating.is_provisional and not row.rated.is_provisional):
            rating = row.rated
        if rating != row.rated:
            changed[row.moment] = rating
    puzzles.save_learners_ratings(connection, learner, changed)
    return (found[-1]["moment"], rating) if found else None
