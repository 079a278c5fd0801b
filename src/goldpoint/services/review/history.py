"""Past games, and what they say about a learner's progress."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from goldpoint.coach.review import Idea, Tally, total
from goldpoint.rules.position import Side
from goldpoint.services.play.options import Options
from goldpoint.services.play.seated_game import own_game
from goldpoint.services.play.viewer import Viewer
from goldpoint.services.review.summary import Summary
from goldpoint.store import cards, games
from goldpoint.store import history as store
from goldpoint.store.database import Database

PAGE = 20
CHARTED = 100
RECENT = 20
"""How many games the advice is drawn from: older habits may be mended already."""


class PastGame(NamedTuple):
    id: str
    number: int
    played_at: datetime
    options: Options
    viewer: Viewer
    is_waiting: bool
    is_reviewed: bool
    tally: Tally | None
    """The learner's, once it is reviewed, unless they held both seats."""
    winner: Side | None
    points: int


class Trend(NamedTuple):
    games: list[PastGame]
    """Those with a rating, the earliest first."""
    recent: Tally
    weakest: Idea | None


class Overview(NamedTuple):
    games: list[PastGame]
    has_more: bool
    trend: Trend
    cards: dict[str, tuple[int, int]]
    """For each idea, how many mistakes are due and how many there are."""


@dataclass(frozen=True)
class History:
    database: Database
    clock: Callable[[], datetime]

    def overview(self, learner: str, page: int = 0) -> Overview:
        """A page of the learner's games, counting from 0, with their progress."""
        with self.database.reading() as connection:
            shown = store.listed(connection, learner, PAGE + 1, page * PAGE)
            charted = store.listed(connection, learner, CHARTED)
            counts = cards.counts(connection, learner, self.clock())
        trend = _trend([_past_game(learner, row) for row in reversed(charted)])
        listed = [_past_game(learner, row) for row in shown[:PAGE]]
        return Overview(listed, len(shown) > PAGE, trend, counts)

    def delete(self, learner: str, game_id: str) -> None:
        """Remove a game for good. Its cards stay."""
        with self.database.writing() as connection:
            game = own_game(connection, learner, game_id)
            games.delete_game(connection, game.id, game.match.id)


def _trend(played: list[PastGame]) -> Trend:
    rated = [game for game in played if game.tally and game.tally.decisions]
    recent = total(game.tally for game in rated[-RECENT:] if game.tally)
    taught = [Idea(idea) for idea in recent.by_idea if idea != Idea.OTHER]
    return Trend(rated, recent, max(taught, key=recent.by_idea.__getitem__, default=None))


def _past_game(learner: str, row: store.Listed) -> PastGame:
    summary = Summary.model_validate(row.summary) if row.summary else None
    viewer = Viewer(learner, row.seats)
    return PastGame(
        row.id,
        row.number,
        row.played_at,
        Options(**row.options),
        viewer,
        row.is_waiting,
        summary is not None,
        summary.tallies[viewer.side] if summary and viewer.side else None,
        summary.result.winner if summary else None,
        summary.result.points if summary else 0,
    )
