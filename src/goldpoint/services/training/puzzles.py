"""This module sets a learner puzzles, and rates the answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.versions import Edition
from goldpoint.course.puzzles.library import by_theme, puzzles
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.course.puzzles.ratings import (
    DOUBT_OF_A_NEW_PUZZLE,
    NEW_LEARNER,
    Rating,
    after_attempt,
)
from goldpoint.course.puzzles.serving import choose_puzzle
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.days import own_day
from goldpoint.services.review.cards import add_card, fresh_card
from goldpoint.services.threads import in_thread
from goldpoint.services.training.experience import experience_of
from goldpoint.services.training.marking import Marking
from goldpoint.services.training.puzzle_marking import (
    mark_puzzle,
    prepare_puzzle,
    problem_of_puzzle,
)
from goldpoint.services.training.rows import PuzzleAttemptRow, RatingRow, undamaged
from goldpoint.services.training.schedules import rescheduled
from goldpoint.services.training.weaknesses import WEAKEST, weakest_principles
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.review import history
from goldpoint.store.times import microseconds
from goldpoint.store.training import attempts, days
from goldpoint.store.training import puzzles as store

_REMEMBERED = timedelta(days=90)
"""An answered puzzle is neither set nor rated again for this long."""
_CUBE_LESSON = "matches"
"""This lesson is the last of those that a puzzle with a cube or a score takes for granted."""
_LOOKED_BACK = 20


class PuzzleRecord(NamedTuple):
    """A `PuzzleRecord` holds a learner's recent answers to puzzles, and their rating."""

    today: date
    last: PuzzleAttemptRow | None
    answered: set[str]
    rating: Rating

    @property
    def last_today(self) -> Puzzle | None:
        is_todays = self.last is not None and self.last.day == self.today
        return puzzles().get(self.last.puzzle) if self.last and is_todays else None

    @property
    def awaited_twin(self) -> str | None:
        last = self.last_today
        return last.twin if last and last.twin not in self.answered else None


class PuzzleMarking(NamedTuple):
    marking: Marking
    puzzle: Puzzle
    rating: Rating
    change: float | None
    """The change is None if the puzzle was answered before, and so is not rated."""


@dataclass(frozen=True)
class Puzzles:
    """`Puzzles` chooses, marks and rates a learner's puzzles.

    A method that takes a puzzle's id or a theme raises `NotFoundError` if it is unknown.
    """

    database: Database
    advisor: Advisor
    clock: Callable[[], datetime]

    def record(self, learner: str) -> PuzzleRecord:
        with self.database.reading() as connection:
            return puzzle_record(connection, learner, self.clock())

    def next_on(self, learner: str, theme: str | None) -> Puzzle | None:
        """Choose a puzzle of a theme or of any, or None if all have been answered lately."""
        if theme and theme not in by_theme():
            raise NotFoundError("not_found.theme")
        with self.database.reading() as connection:
            record = puzzle_record(connection, learner, self.clock())
            # The twin of another theme's puzzle is not what was asked for.
            admits_twin = not theme or record.last_today in by_theme()[theme]
            return self._next(connection, learner, record, [theme] if theme else [], 1, admits_twin)

    def next_on_a_weakness(self, learner: str) -> Puzzle | None:
        """Choose a puzzle on one of the learner's weakest principles.

        So as not to give the theme away, it changes each time, and is mixed if few are known.
        """
        with self.database.reading() as connection:
            weak = weakest_principles(connection, learner)
            record = puzzle_record(connection, learner, self.clock())
            last = record.last_today
            others = [name for name in weak if not last or name != last.principle]
            found = self._next(connection, learner, record, others, len(weak) / WEAKEST)
            return found or self._next(connection, learner, record, [], 0)

    async def open(self, learner: str, name: str) -> tuple[Puzzle, PuzzleRecord]:
        puzzle = puzzle_named(name)
        prepare_puzzle(puzzle, self.advisor)
        return puzzle, await in_thread(self.record, learner)

    async def answer(
        self, learner: str, name: str, moves: Sequence[tuple[int, int]], number: int | None
    ) -> PuzzleMarking:
        """Mark and rate an answer, and make a card of a miss. Raises an `InputError` if illegal."""
        puzzle = puzzle_named(name)
        marking = await mark_puzzle(puzzle, moves, number, self.advisor)
        return await in_thread(self._count_once, learner, puzzle, marking)

    def count(
        self,
        connection: Connection,
        learner: str,
        puzzle: Puzzle,
        is_right: bool,
        rating: Rating | None = None,
    ) -> Rating:
        """Store an answer, and return the learner's new rating.

        `rating` overrides that, if given.
        """
        record, now = puzzle_record(connection, learner, self.clock()), self.clock()
        moved = next(undamaged(RatingRow, [store.find_rating(connection, puzzle.id) or {}]), None)
        before = moved.rated if moved else Rating(puzzle.rating, DOUBT_OF_A_NEW_PUZZLE)
        own, puzzles_own = after_attempt(record.rating, before, is_right)
        own = rating or own
        attempt = PuzzleAttemptRow(
            moment=max(microseconds(now), record.last.moment + 1 if record.last else 0),
            day=record.today,
            puzzle=puzzle.id,
            is_right=is_right,
            puzzle_rating=before.value,
            puzzle_doubt=before.doubt,
            rating=own.value,
            doubt=own.doubt,
        )
        store.add_attempts(connection, learner, [attempt.model_dump(mode="json")])
        store.save_rating(connection, puzzle.id, *puzzles_own)
        days.add(connection, learner, record.today, "puzzles")
        if not is_right:
            problem = Problem.parse(problem_of_puzzle(puzzle))
            edition = Edition(self.advisor.engine.name).of_coach
            card = fresh_card(problem, puzzle.principle, edition, now)
            add_card(connection, learner, rescheduled(connection, learner, card, False, now))
        return own

    def _count_once(self, learner: str, puzzle: Puzzle, marking: Marking) -> PuzzleMarking:
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            record = puzzle_record(connection, learner, self.clock())
            if puzzle.id in record.answered:
                return PuzzleMarking(marking, puzzle, record.rating, None)
            rating = self.count(connection, learner, puzzle, marking.is_right)
        return PuzzleMarking(
            marking, puzzle, rating, round(rating.value) - round(record.rating.value)
        )

    def _next(
        self,
        connection: Connection,
        learner: str,
        record: PuzzleRecord,
        themes: list[str],
        share_on_them: float,
        admits_twin: bool = True,
    ) -> Puzzle | None:
        # Seeded, so that a reload does not deal another.
        chance = Random(f"{learner} {record.today} {record.last and record.last.moment}")
        among = list(puzzles().values())
        if themes and chance.random() < share_on_them:
            among = [puzzle for theme in themes for puzzle in by_theme()[theme]]
        admits_cube = _knows_the_cube(connection, learner) or all(p.needs_the_cube for p in among)
        twin = puzzles().get(record.awaited_twin or "")
        if twin and admits_twin and (admits_cube or not twin.needs_the_cube):
            return twin
        fresh = (
            puzzle
            for puzzle in among
            if puzzle.id not in record.answered and (admits_cube or not puzzle.needs_the_cube)
        )
        return choose_puzzle(fresh, record.rating.value, store.moved_ratings(connection), chance)


def puzzle_record(connection: Connection, learner: str, now: datetime) -> PuzzleRecord:
    today = own_day(connection, learner, now).date
    last = next(undamaged(PuzzleAttemptRow, store.latest(connection, learner, _LOOKED_BACK)), None)
    rating = last.rated if last else NEW_LEARNER
    if rating.is_provisional:
        rating = experience_of(connection, learner).puzzle_rating or rating
    answered = store.answered_since(connection, learner, today - _REMEMBERED)
    return PuzzleRecord(today, last, answered, rating)


def puzzle_named(name: str) -> Puzzle:
    if name not in puzzles():
        raise NotFoundError("not_found.puzzle")
    return puzzles()[name]


def _knows_the_cube(connection: Connection, learner: str) -> bool:
    return (
        history.has_played_with_the_cube(connection, learner)
        or attempts.has_any(connection, learner, _CUBE_LESSON)
        or experience_of(connection, learner).knows_the_cube
    )
