"""Past games, and what they say about a learner's progress."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from goldpoint.coach.review import Idea, Tally, total
from goldpoint.rules.position import Side
from goldpoint.services.play.table import Options, own_game
from goldpoint.services.review.summary import Summary
from goldpoint.store import games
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
    is_waiting: bool
    tally: Tally | None
    """White's, once it is reviewed."""
    winner: Side | None
    points: int


class Trend(NamedTuple):
    games: list[PastGame]
    """Those with a rating, the earliest first."""
    recent: Tally
    weakest: Idea | None


@dataclass(frozen=True)
class History:
    database: Database

    def page(self, learner: str, number: int) -> tuple[list[PastGame], bool]:
        """Counting from 0, and whether there is another."""
        found = self._listed(learner, PAGE + 1, number * PAGE)
        return found[:PAGE], len(found) > PAGE

    def trend(self, learner: str) -> Trend:
        """Games of two players are left out, since either might be the learner."""
        rated = [
            game
            for game in reversed(self._listed(learner, CHARTED, 0))
            if game.options.computer and game.tally and game.tally.decisions
        ]
        recent = total(game.tally for game in rated[-RECENT:] if game.tally)
        taught = [Idea(idea) for idea in recent.by_idea if idea != Idea.OTHER]
        return Trend(rated, recent, max(taught, key=recent.by_idea.__getitem__, default=None))

    def delete(self, learner: str, game_id: str) -> None:
        """Its cards stay."""
        with self.database.writing() as connection:
            game = own_game(connection, learner, game_id)
            games.delete_game(connection, game.id, game.match_id)

    def _listed(self, learner: str, limit: int, offset: int) -> list[PastGame]:
        with self.database.reading() as connection:
            rows = store.listed(connection, learner, limit, offset)
        return [_past_game(row) for row in rows]


def _past_game(row: store.Listed) -> PastGame:
    summary = Summary.model_validate(row.summary) if row.summary else None
    return PastGame(
        row.id,
        row.number,
        row.played_at,
        Options(**row.options),
        row.is_waiting,
        summary.white if summary else None,
        summary.result.winner if summary else None,
        summary.result.points if summary else 0,
    )
