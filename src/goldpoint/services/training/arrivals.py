"""This module decides where a learner should land on coming to the site."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.course.practice import practice
from goldpoint.services.play.options import Options
from goldpoint.services.play.reading import read_game
from goldpoint.services.review.history import Trend, recent_trend
from goldpoint.services.review.soundness import last_sound_game
from goldpoint.services.training.experience import experience_of
from goldpoint.services.training.standing import Opponent, has_met, next_opponent
from goldpoint.store.database import Database
from goldpoint.store.play import invitations
from goldpoint.store.play.games import StoredGame
from goldpoint.store.review import history
from goldpoint.store.training import attempts, days


class Arrival(NamedTuple):
    has_begun: bool
    game_to_finish: str | None


class NextGame(NamedTuple):
    game_to_finish: str | None
    options: Options
    level: int


@dataclass(frozen=True)
class Arrivals:
    database: Database

    def arrival(self, learner: str) -> Arrival:
        with self.database.reading() as connection:
            has_begun = (
                days.count(connection, learner)
                or attempts.has_any(connection, learner)
                or history.recent_ids(connection, learner, 1)
                or invitations.made_by(connection, learner)
            )
            return Arrival(bool(has_begun), game_to_finish(connection, learner))

    def next_game(self, learner: str) -> NextGame:
        with self.database.reading() as connection:
            last = _last_game(connection, learner)
            opponent, options = next_match(connection, learner, recent_trend(connection, learner))
        return NextGame(last.id if last and _goes_on(last) else None, options, opponent.level)


def next_match(connection: Connection, learner: str, trend: Trend) -> tuple[Opponent, Options]:
    """Suggest an opponent and stakes, by the last game or else by the learner's experience."""
    last, experience = _last_game(connection, learner), experience_of(connection, learner)
    opponent = next_opponent(trend.games, experience.level)
    if last is None or (experience.knows_the_cube and not has_met(experience.level, trend.games)):
        return opponent, experience.options
    return opponent, Options(**last.match.options)


def game_to_finish(connection: Connection, learner: str) -> str | None:
    """Find the last game's id, if there is more to play in it or in its match to a score."""
    last = _last_game(connection, learner)
    return last.id if last and _goes_on(last) else None


def _last_game(connection: Connection, learner: str) -> StoredGame | None:
    game_id = last_sound_game(connection, learner)
    return read_game(connection, learner, game_id) if game_id else None


def _goes_on(stored: StoredGame) -> bool:
    game, name = stored.record.game, Options(**stored.match.options).practice
    if name and stored.number == 1 and practice(name).outcome(stored.record):
        return False
    return game.goes_on
