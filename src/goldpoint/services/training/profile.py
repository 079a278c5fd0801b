"""A profile shows a learner's errors over any run of games, and the leaks that they reveal."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timezone
from itertools import pairwise
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.reviews.breakdown import Sums, add_up, whole
from goldpoint.coach.reviews.leaks import Change, Leak, change_in, find_leaks
from goldpoint.coach.reviews.tendencies import Tendency
from goldpoint.formats.matches.match import name_or_colour
from goldpoint.opponents.levels import LEVELS
from goldpoint.services.people.days import own_time, own_zone
from goldpoint.services.review.breakdowns import GameSums, read_slips, read_sums
from goldpoint.services.training.rows import TrainedLeakRow, undamaged
from goldpoint.store import jobs
from goldpoint.store.database import Database
from goldpoint.store.play.games import parse_start
from goldpoint.store.review import breakdowns
from goldpoint.store.times import microseconds
from goldpoint.store.training import trained_leaks
from goldpoint.words.catalogue import say

_MOST_STRETCHES, _FEWEST_IN_A_STRETCH = 8, 5


class ProfileFilter(NamedTuple):
    since: date | None = None
    until: date | None = None
    opponent: str = ""
    length: int | None = None
    """The length is that of the match, or 0 for games that are not in a match."""


class _Game(NamedTuple):
    day: date
    arrived: datetime
    """A game arrived when it was played here, or when it was imported."""
    opponent: str
    length: int
    sums: GameSums
    slips: str | None

    def passes(self, wanted: ProfileFilter) -> bool:
        is_in_period = (wanted.since or self.day) <= self.day <= (wanted.until or self.day)
        return (
            is_in_period
            and wanted.opponent in ("", self.opponent)
            and (wanted.length in (None, self.length))
        )


class Stretch(NamedTuple):
    """A `Stretch` is some games in a row, which make one spot on the chart."""

    first_day: date
    last_day: date
    games: int
    sums: Sums


class Training(NamedTuple):
    """A `Training` compares a leak's rate in the games before its training began and since."""

    tendency: Tendency
    began: date
    before: Sums
    since: Sums
    change: Change


class Profile(NamedTuple):
    games: int
    sums: dict[str, Sums]
    leaks: list[Leak]
    stretches: list[Stretch]
    trainings: list[Training]
    opponents: list[str]
    lengths: list[int]
    """The opponents and the lengths are the values that the profile can be filtered by."""
    waiting: int
    """This many games are still to be added."""


@dataclass(frozen=True)
class Profiles:
    database: Database

    def profile(self, learner: str, wanted: ProfileFilter) -> Profile:
        with self.database.reading() as connection:
            zone = own_zone(connection, learner)
            every, lacking = _games(connection, learner, zone)
            begun = trained_leaks.after(connection, learner, "", len(Tendency))
            waiting = lacking + jobs.count_waiting_reviews(connection, learner)
        games = [each for each in every if each.passes(wanted)]
        sums = add_up(each.sums for each in games)
        slips = (slip.tendencies for each in games for slip in read_slips(each.slips))
        return Profile(
            len(games),
            sums,
            find_leaks(sums, slips),
            _stretches(games),
            [_training(row, every, zone) for row in undamaged(TrainedLeakRow, begun)],
            sorted({each.opponent for each in every} - {""}, key=str.casefold),
            sorted({each.length for each in every}),
            waiting,
        )


def _games(connection: Connection, learner: str, zone: timezone) -> tuple[list[_Game], int]:
    """List the games that count, the earliest first, and count those not yet broken down."""
    found, lacking = [], 0
    for row in breakdowns.profiled_games(connection, learner):
        lacking += row.sums is None
        dated, sums = row.started_at if row.is_imported else row.played_at, read_sums(row.sums)
        if not (sums and dated and row.played_at):
            continue
        try:
            length = parse_start(row.start, True, False).stakes.length
        except ValueError:
            continue
        level = LEVELS.get(row.opponents_level or 0)
        opponent = level.name if level else say(name_or_colour(row.opponents_name or ""))
        day = own_time(dated, zone, row.is_imported).date()
        found.append(_Game(day, row.played_at, opponent, length, sums, row.slips))
    return sorted(found, key=lambda each: each.day), lacking


def _stretches(games: Sequence[_Game]) -> list[Stretch]:
    count = min(len(games) // _FEWEST_IN_A_STRETCH, _MOST_STRETCHES)
    edges = [len(games) * index // count for index in range(count + 1)] if count else []
    return [
        Stretch(
            games[start].day,
            games[end - 1].day,
            end - start,
            Sums.total(whole(each.sums) for each in games[start:end]),
        )
        for start, end in pairwise(edges)
    ]


def _training(row: TrainedLeakRow, games: Sequence[_Game], zone: timezone) -> Training:
    began = datetime.fromtimestamp(row.began_at / 1e6, UTC).astimezone(zone).date()
    earlier: list[Sequence[float]] = []
    later: list[Sequence[float]] = []
    for game in games:
        # An old match that has been imported since says nothing of the training.
        is_later = microseconds(game.arrived) > row.began_at and game.day >= began
        if sums := game.sums.get(row.tendency):
            (later if is_later else earlier).append(sums)
    before, since = Sums.total(earlier), Sums.total(later)
    return Training(row.tendency, began, before, since, change_in(before, since))
