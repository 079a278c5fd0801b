"""This module reads past games, and what they say about a learner's progress."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection

from goldpoint.coach.ideas import OTHER
from goldpoint.coach.reviews.review import Tally, total
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes
from goldpoint.services.errors import NotFoundError
from goldpoint.services.events import announce
from goldpoint.services.people.days import own_time, own_zone
from goldpoint.services.people.departures import leave_match
from goldpoint.services.permissions import own_match_of
from goldpoint.services.play.options import Options
from goldpoint.services.play.viewer import Viewer
from goldpoint.services.review.groups import card_counts, grouped
from goldpoint.services.review.rows import PossibleSummary
from goldpoint.services.review.summary import Summary
from goldpoint.store.database import Database
from goldpoint.store.play import agreements, games
from goldpoint.store.review import history as store

CHARTED = 100
RECENT = 20
"""The advice is drawn from this many recent games, since older habits may be mended already."""
_SUMMARY = TypeAdapter[Summary](PossibleSummary)


class PastGame(NamedTuple):
    id: str
    number: int
    played_at: datetime
    """The date of this time is the learner's own."""
    options: Options
    stakes: Stakes
    """The stakes are those at the start of the game."""
    viewer: Viewer
    is_waiting: bool
    is_reviewed: bool
    tally: Tally | None
    """The tally is the learner's. It is None before the review, and if they held both seats."""
    winner: Side | None
    points: int
    is_imported: bool

    @property
    def is_a_victory(self) -> bool:
        side = self.viewer.side
        return side is not None and is_a_victory(
            side, self.options, self.stakes, self.winner, self.points
        )


class Trend(NamedTuple):
    games: list[PastGame]
    """Only the games with a rating are listed, the earliest first."""
    recent: Tally
    weakest: str | None
    """The weakest group is the one that has cost most, of those that are taught somewhere."""

    @property
    def recent_count(self) -> int:
        """Count the games that `recent` adds up."""
        return len(self.games[-RECENT:])


@dataclass(frozen=True)
class History:
    database: Database
    clock: Callable[[], datetime]

    def progress(self, learner: str) -> tuple[Trend, dict[str, tuple[int, int]]]:
        """Read the learner's trend, and count each group's cards: those due, and all of them."""
        with self.database.reading() as connection:
            return recent_trend(connection, learner), card_counts(connection, learner, self.clock())

    def delete(self, learner: str, game_id: str) -> str | None:
        """Remove a game for good, even a damaged one, and return its match's id if that remains.

        Its cards stay. Raises `NotFoundError`, or `IllegalError` for one of several games that a
        friend has too.
        """
        with self.database.writing() as connection:
            match_id = own_match_of(connection, learner, game_id)
            if match_id is None:
                raise NotFoundError("not_found.game")
            is_one_of_several = len(games.ids_in_match(connection, match_id)) > 1
            if is_one_of_several and agreements.find(connection, match_id):
                raise IllegalError("illegal_action.game_is_shared")
            if not leave_match(connection, learner, match_id, self.clock()):
                games.delete_game(connection, game_id, match_id)
        announce(self.database, match_id)
        return match_id if is_one_of_several else None


def is_a_victory(
    side: Side, options: Options, stakes: Stakes, winner: Side | None, points: int
) -> bool:
    """Tell whether a side won a game from the normal start, and with it any match it was in."""
    is_from_the_start = not (options.practice or options.position)
    return winner is side and is_from_the_start and stakes.score(side) + points >= stakes.length


def recent_trend(connection: Connection, learner: str) -> Trend:
    """Read a learner's trend from the stored sums alone, checking no game for damage."""
    rows = store.listed(connection, learner, CHARTED)[::-1]
    return _trend(past_games(learner, rows, own_zone(connection, learner)))


def _trend(played: list[PastGame]) -> Trend:
    rated = [game for game in played if game.tally and game.tally.decisions]
    # An old match may have been imported since. Within a day, the order of play is the surer.
    rated.sort(key=lambda game: game.played_at.date())
    recent = grouped(total(game.tally for game in rated[-RECENT:] if game.tally))
    taught = sorted(recent.by_idea.keys() - {OTHER})
    return Trend(rated, recent, max(taught, key=recent.by_idea.__getitem__, default=None))


def past_games(learner: str, rows: list[store.ListedGame], zone: timezone) -> list[PastGame]:
    """Make past games of rows, leaving out any row that cannot be read."""
    found = []
    for row in rows:
        if played_at := time_of(row, zone):
            with suppress(ValueError):
                found.append(_past_game(learner, row, played_at))
    return found


def time_of(row: store.ListedGame, zone: timezone) -> datetime | None:
    """Tell when a game was played by the learner's calendar, or None if that cannot be read."""
    return row.played_at and own_time(row.played_at, zone, row.is_imported)


def _past_game(learner: str, row: store.ListedGame, played_at: datetime) -> PastGame:
    summary = _SUMMARY.validate_json(row.summary) if row.summary else None
    viewer, start = Viewer(learner, row.seats), games.parse_start(row.start, True, False)
    return PastGame(
        row.id,
        row.number,
        played_at,
        Options.model_validate_json(row.options),
        start.stakes,
        viewer,
        row.is_waiting,
        summary is not None,
        summary.tallies[viewer.side] if summary and viewer.side else None,
        summary.result.winner if summary else None,
        summary.result.points if summary else 0,
        row.is_imported,
    )
