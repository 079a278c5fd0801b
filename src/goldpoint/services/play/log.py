"""Reading a game, and adding to it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from goldpoint.rules.record import Record
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.services.people.days import own_day
from goldpoint.services.play.seated_game import own_game
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.store import days
from goldpoint.store import games as store
from goldpoint.store.database import Database
from goldpoint.store.games import StoredGame


@dataclass(frozen=True)
class GameLog:
    """The one way in which a game in play is written, by a person or by the computer."""

    database: Database
    jobs: Jobs
    clock: Callable[[], datetime]
    on_append: Callable[[Connection, StoredGame, Record], None]
    """Stores what else follows from a game's new record, in the same transaction."""

    def read(self, learner: str, game_id: str) -> tuple[StoredGame, ViewedGame]:
        """A learner's game as stored, and as they may see it. Raises `NotFoundError`."""
        with self.database.looking_up() as connection:
            stored = own_game(connection, learner, game_id)
            return stored, ViewedGame.of(connection, learner, stored)

    def view(self, learner: str, game_id: str) -> ViewedGame:
        return self.read(learner, game_id)[1]

    def append(self, stored: StoredGame, record: Record) -> bool:
        """Store what `record` adds to a game. False if another write took that place first."""
        seq, is_saved = stored.record.seq, False
        with self.database.writing_once() as connection:
            store.add_actions(connection, stored.id, seq, record.actions[seq:], self.clock())
            self.on_append(connection, stored, record)
            if record.game.result:
                owner = stored.match.owner
                self.jobs.request(connection, JobKind.REVIEW, owner, stored.id)
                days.add(connection, owner, own_day(connection, owner, self.clock()).date, "games")
            is_saved = True
        if record.game.result:
            self.jobs.wake()
        return is_saved

    def mark_hinted(self, game_id: str, seq: int) -> None:
        """Note that the choice at `seq` is made with help."""
        with self.database.writing_once() as connection:
            store.add_hint(connection, game_id, seq)

    def waive(self, game_id: str, seq: int) -> None:
        """Note that a second try at the play at `seq`, or a double there, has been let go."""
        with self.database.writing_once() as connection:
            store.add_waiver(connection, game_id, seq)
