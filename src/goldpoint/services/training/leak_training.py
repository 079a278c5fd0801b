"""A leak is trained with its lesson, the learner's own positions, and fresh puzzles."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.reviews.tendencies import OF_THE_CUBE, Tendency
from goldpoint.course.leak_lessons import LESSONS, tendencies_tested
from goldpoint.course.progress import Unit, units
from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.course.puzzles.serving import nearest_first
from goldpoint.services.review.breakdowns import read_slips
from goldpoint.services.training.outline import progress_in_outline
from goldpoint.services.training.puzzles import Puzzles, puzzle_record
from goldpoint.store.review import breakdowns
from goldpoint.store.times import microseconds
from goldpoint.store.training import cards, trained_leaks
from goldpoint.store.training import puzzles as puzzle_store

POSITIONS, PUZZLES = 5, 5
"""One round has this many positions and this many puzzles."""
_OTHER_SIDES = {
    Tendency.MISSED_DOUBLES: Tendency.EARLY_DOUBLES,
    Tendency.EARLY_DOUBLES: Tendency.MISSED_DOUBLES,
    Tendency.WRONG_TAKES: Tendency.WRONG_PASSES,
    Tendency.WRONG_PASSES: Tendency.WRONG_TAKES,
}
_SHARE_OF_THE_OTHER_SIDE = 0.35
"""A choice with the cube has two answers, so its puzzles must not all have the same one."""


class Workout(NamedTuple):
    lesson: Unit
    is_lesson_done: bool
    positions_due: int


@dataclass(frozen=True)
class LeakTraining:
    puzzles: Puzzles

    def begin(self, learner: str, tendency: Tendency) -> None:
        """Note that training has begun, unless it had already."""
        row = {"tendency": tendency.value, "began_at": microseconds(self.puzzles.clock())}
        with self.puzzles.database.writing() as connection:
            trained_leaks.add(connection, learner, [row])

    def workout(self, learner: str, tendency: Tendency) -> Workout:
        lesson = units()[LESSONS[tendency]]
        with self.puzzles.database.reading() as connection:
            is_done = progress_in_outline(connection, learner).is_done(lesson)
            return Workout(lesson, is_done, len(self._due(connection, learner, tendency)))

    def next_card(self, learner: str, tendency: Tendency) -> str | None:
        """Name the learner's costliest card that shows a tendency and is due."""
        with self.puzzles.database.reading() as connection:
            return next(iter(self._due(connection, learner, tendency)), None)

    def next_puzzle(self, learner: str, tendency: Tendency) -> Puzzle | None:
        """Choose a puzzle near the learner's rating that they have not answered lately, if any."""
        with self.puzzles.database.reading() as connection:
            record = puzzle_record(connection, learner, self.puzzles.clock())
            moved = puzzle_store.moved_ratings(connection)
        # Seeded, so that a reload does not deal another.
        chance = Random(f"{learner} {tendency} {record.last and record.last.moment}")
        if chance.random() < _SHARE_OF_THE_OTHER_SIDE:
            tendency = _OTHER_SIDES.get(tendency, tendency)
        is_of_the_cube = tendency in OF_THE_CUBE.values()
        fresh = (
            each
            for each in puzzles().values()
            if each.id not in record.answered and (each.roll is None) == is_of_the_cube
        )
        in_order = nearest_first(fresh, record.rating.value, moved, chance)
        return next((each for each in in_order if tendency in tendencies_tested(each.id)), None)

    def _due(self, connection: Connection, learner: str, tendency: Tendency) -> list[str]:
        due = cards.names_due(connection, learner, self.puzzles.clock())
        stored = breakdowns.slips_by_match(connection, learner)
        slips = (slip for _, text in stored for slip in read_slips(text))
        own = [slip for slip in slips if tendency in slip.tendencies and slip.card in due]
        return list(dict.fromkeys(slip.card for slip in sorted(own, key=lambda each: -each.loss)))
