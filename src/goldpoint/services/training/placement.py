"""The placement is a few positions that tell where someone who already plays should start."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.reviews.standards import Standard
from goldpoint.course.placement import (
    PLACED,
    PLACEMENT,
    POSITIONS,
    Answers,
    estimate,
    next_position,
    standard_shown,
)
from goldpoint.course.progress import Unit
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.course.puzzles.ratings import known_rating
from goldpoint.services.people.beginners import placed_at
from goldpoint.services.threads import in_thread
from goldpoint.services.training.experience import Experience, experience_of
from goldpoint.services.training.marking import Marking
from goldpoint.services.training.outline import progress_in_outline
from goldpoint.services.training.puzzle_marking import mark_puzzle
from goldpoint.services.training.puzzles import Puzzles, puzzle_named, puzzle_record
from goldpoint.store.people import learners
from goldpoint.store.training import attempts


class Placed(NamedTuple):
    """`Placed` says where a learner starts, once the placement is over."""

    solved: int
    standard: Standard
    """The standard goes by the placement's answers alone, whatever has been imported since."""
    experience: Experience
    lesson: Unit | None


@dataclass(frozen=True)
class Placement:
    puzzles: Puzzles

    def answers(self, learner: str) -> Answers:
        with self.puzzles.database.reading() as connection:
            return _answers(connection, learner)

    def next_step(self, learner: str) -> Puzzle | Placed:
        with self.puzzles.database.reading() as connection:
            answers = _answers(connection, learner)
            if len(answers) == POSITIONS:
                solved = sum(is_right for _, is_right in answers)
                lesson = progress_in_outline(connection, learner).next_unit
                standard = placed_at(connection, learner) or standard_shown(answers)
                return Placed(solved, standard, experience_of(connection, learner), lesson)
            record = puzzle_record(connection, learner, self.puzzles.clock())
        # Seeded, so that a reload does not deal another.
        return next_position(answers, record.answered, Random(f"{learner} {answers}"))

    async def answer(
        self, learner: str, name: str, moves: Sequence[tuple[int, int]], number: int | None
    ) -> tuple[Marking, Answers]:
        """Mark an answer, and count it if it is a first one. Raises an `InputError` if illegal."""
        puzzle = puzzle_named(name)
        marking = await mark_puzzle(puzzle, moves, number, self.puzzles.advisor)
        return marking, await in_thread(self._count, learner, puzzle, marking.is_right)

    def _count(self, learner: str, puzzle: Puzzle, is_right: bool) -> Answers:
        with self.puzzles.database.writing() as connection:
            learners.lock(connection, learner)
            answers = _answers(connection, learner)
            if len(answers) == POSITIONS or puzzle.id in dict(answers):
                return answers
            answers = [*answers, (puzzle.id, is_right)]
            attempts.add_attempt(connection, learner, PLACEMENT, puzzle.id, is_right)
            rating = estimate(answers)
            if len(answers) == POSITIONS:
                rating = known_rating(rating.value)
                standard = standard_shown(answers)
                attempts.add_attempt(connection, learner, PLACED, standard.name, is_right=True)
            self.puzzles.count(connection, learner, puzzle, is_right, rating)
        return answers


def _answers(connection: Connection, learner: str) -> Answers:
    """Read the answers to the placement so far.

    Two unfinished placements that were merged still need a last answer.
    """
    is_over = attempts.has_any(connection, learner, PLACED)
    return attempts.earliest(
        connection, learner, PLACEMENT, POSITIONS if is_over else POSITIONS - 1
    )
