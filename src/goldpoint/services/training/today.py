"""The day's round is the cards that are due, a few puzzles, and a lesson or a game."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.reviews.standards import Standard
from goldpoint.course.lesson_files import Part
from goldpoint.course.progress import Unit, units
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.services.people.beginners import is_beginner
from goldpoint.services.people.days import Day, own_day
from goldpoint.services.play.options import Options
from goldpoint.services.review.history import Trend, recent_trend
from goldpoint.services.training.arrivals import game_to_finish, next_match
from goldpoint.services.training.mistakes import Mistakes
from goldpoint.services.training.outline import progress_in_outline
from goldpoint.services.training.puzzles import Puzzles
from goldpoint.services.training.rows import DayRow, PuzzleAttemptRow, undamaged
from goldpoint.services.training.standing import (
    CHARTED,
    Opponent,
    heights_of_games,
    heights_of_puzzles,
    mean_heights,
)
from goldpoint.services.training.weaknesses import weakest_principles
from goldpoint.store.collections import homework
from goldpoint.store.database import Database
from goldpoint.store.review import history
from goldpoint.store.training import cards, days
from goldpoint.store.training import puzzles as puzzle_store

CARDS_A_DAY, PUZZLES_A_DAY = 5, 5


class Quota(NamedTuple):
    done: int
    total: int

    @property
    def is_done(self) -> bool:
        return self.done >= self.total


class Drills(NamedTuple):
    """The drills are the part of the round that is answered in one run."""

    cards: Quota
    puzzles: Quota


class Round(NamedTuple):
    drills: Drills | None
    """The drills are None for a newcomer, who has only the rules and a first game before them."""
    lesson: Unit | None
    """The round ends with this lesson, or with a game if the lesson is None."""
    game_to_finish: str | None
    opponent: Opponent
    options: Options
    done_today: DayRow

    @property
    def has_its_ending(self) -> bool:
        """Tell whether a lesson or a game has been finished today."""
        return bool(self.drills and (self.done_today.lessons or self.done_today.games))

    @property
    def is_done(self) -> bool:
        return self.has_its_ending and all(step.is_done for step in self.drills or ())


class Overview(NamedTuple):
    round: Round
    weakest: list[str]
    heights: dict[date, float]
    """The heights give the learner's standard on each recent day that says something of it."""
    sources: tuple[bool, bool]
    """The sources say whether the heights go by games, and whether they go by puzzles."""
    practised: set[date]
    """The learner practised on these recent days."""
    days_practised: int
    cards_due: int
    is_beginner: bool
    homework: list[tuple[str, str]]
    """Each open homework that the learner has begun is listed by its name and token."""

    @property
    def weeks_just_completed(self) -> int:
        """Count the weeks' worth of days practised, if one was completed today or yesterday."""
        today = self.round.done_today.day
        by_yesterday = self.days_practised - (today in self.practised)
        counts = {today: self.days_practised, today - timedelta(1): by_yesterday}
        fresh = (count for day, count in counts.items() if day in self.practised)
        return next((count // 7 for count in fresh if count % 7 == 0), 0)

    @property
    def has_a_new_standard(self) -> bool:
        """Tell whether today has brought a higher standard than any on the chart.

        A first day cannot.
        """
        today = self.round.done_today.day
        earlier = [Standard.at(height) for day, height in self.heights.items() if day < today]
        if not earlier or self.days_practised < 2:
            return False
        return Standard.at(self.heights.get(today, 0)) > max(earlier)


@dataclass(frozen=True)
class Today:
    database: Database
    mistakes: Mistakes
    puzzles: Puzzles
    clock: Callable[[], datetime]

    def overview(self, learner: str) -> Overview:
        with self.database.reading() as connection:
            day = own_day(connection, learner, self.clock())
            since = day.date - CHARTED
            lately = _days_since(connection, learner, since, day.date)
            trend = recent_trend(connection, learner)
            rated = puzzle_store.last_of_each_day(connection, learner, since)
            of_games = heights_of_games(trend.games)
            of_puzzles = heights_of_puzzles(undamaged(PuzzleAttemptRow, rated))
            found = self._round(connection, learner, day, lately, trend)
            weakest, count = (
                weakest_principles(connection, learner),
                days.count(connection, learner),
            )
            is_new, set_work = (
                is_beginner(connection, learner),
                homework.open_to(connection, learner),
            )
        heights, sources = mean_heights(of_games, of_puzzles), (bool(of_games), bool(of_puzzles))
        shown = {each: height for each, height in heights.items() if each <= day.date}
        practised = {row.day for row in lately}
        return Overview(
            found,
            weakest,
            shown,
            sources,
            practised,
            count,
            self.mistakes.due(learner),
            is_new,
            set_work,
        )

    def drills(self, learner: str) -> Drills:
        with self.database.reading() as connection:
            day = own_day(connection, learner, self.clock())
            done = _days_since(connection, learner, day.date, day.date) or [DayRow(day=day.date)]
            return self._drills(connection, learner, day, done[0])

    def next_item(self, learner: str) -> str | Puzzle | None:
        """Choose the next card's name or the next puzzle, or None once today's are done."""
        drills = self.drills(learner)
        if not drills.cards.is_done and (card := self.mistakes.soonest(learner)) and not card[1]:
            return card[0]
        return None if drills.puzzles.is_done else self.puzzles.next_on_a_weakness(learner)

    def _drills(self, connection: Connection, learner: str, day: Day, done: DayRow) -> Drills:
        # Today's own mistakes wait for tomorrow's round, or this one would never end.
        waiting = cards.count_due_by(connection, learner, day.start, self.clock())
        return Drills(
            Quota(min(done.cards, CARDS_A_DAY), min(done.cards + waiting, CARDS_A_DAY)),
            Quota(min(done.puzzles, PUZZLES_A_DAY), PUZZLES_A_DAY),
        )

    def _round(
        self,
        connection: Connection,
        learner: str,
        day: Day,
        lately: list[DayRow],
        trend: Trend,
    ) -> Round:
        opponent, options = next_match(connection, learner, trend)
        progress = progress_in_outline(connection, learner)
        rules = {name for name, unit in units().items() if unit.part is Part.RULES}
        has_gone_on = history.recent_ids(connection, learner, 1) or progress.attempts.keys() - rules
        is_new = not (has_gone_on or puzzle_store.latest(connection, learner, 1))
        # Someone who plays without having begun the rules is taken to know them.
        skipped = rules if has_gone_on and rules.isdisjoint(progress.attempts) else set()
        to_do = (unit for name, unit in units().items() if name not in skipped)
        lesson = next(filter(progress.is_to_do, to_do), None)
        done = lately[-1] if lately and lately[-1].day == day.date else DayRow(day=day.date)
        game = game_to_finish(connection, learner)
        if is_new:
            rule = lesson if lesson and lesson.name in rules else None
            return Round(None, rule, None, opponent, options, done)
        earlier = [row for row in lately if row.day < day.date and (row.lessons or row.games)]
        wants_game = game or (earlier and not earlier[-1].games)
        drills = self._drills(connection, learner, day, done)
        return Round(drills, None if wants_game else lesson, game, opponent, options, done)


def _days_since(connection: Connection, learner: str, first: date, last: date) -> list[DayRow]:
    eve = (first - timedelta(1)).isoformat()
    stored = days.after(connection, learner, eve, (last - first).days + 1)
    return [row for row in undamaged(DayRow, stored) if row.day <= last]
