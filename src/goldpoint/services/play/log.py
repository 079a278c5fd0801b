"""Reading a game, and adding to it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.services.events import announce, announce_grade
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.services.people.days import own_day
from goldpoint.services.play.seated_game import SeatedGame, own_game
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

    def read(
        self, learner: str, game_id: str, or_watched: bool = False
    ) -> tuple[StoredGame, ViewedGame]:
        """A game that `own_game` finds, as stored and as the learner may see it."""
        with self.database.looking_up() as connection:
            stored = own_game(connection, learner, game_id, or_watched)
        return stored, ViewedGame.of(learner, stored)

    def view(self, learner: str, game_id: str, or_watched: bool = False) -> ViewedGame:
        return self.read(learner, game_id, or_watched)[1]

    def append(self, stored: StoredGame, record: Record) -> bool:
        """Store what `record` adds to a game. False if another write took that place first."""
        seq, is_saved = stored.record.seq, False
        with self.database.writing_once() as connection:
            store.add_actions(connection, stored.id, seq, record.actions[seq:], self.clock())
            self.on_append(connection, stored, record)
            if record.game.result:
                for player in sorted(stored.match.players):
                    self.jobs.request(connection, JobKind.REVIEW, player, stored.id)
                    day = own_day(connection, player, self.clock())
                    days.add(connection, player, day.date, "games")
            is_saved = True
        if is_saved and stored.match.agreement:
            announce(self.database, stored.match.id, stored.id, record.seq)
        if record.game.result:
            self.jobs.wake()
        return is_saved

    def announce(self, game: SeatedGame) -> None:
        """Tell a friend and any watchers of a stored change that is not in the log."""
        if game.agreement:
            announce(self.database, game.match_id, game.id)

    def announce_grade(self, game: SeatedGame, side: Side) -> None:
        """Tell a friend and any watchers that a choice of that side's has its mark."""
        if game.agreement:
            announce_grade(self.database, game.match_id, game.id, side)

    def mark_hinted(self, game_id: str, seq: int) -> None:
        """Note that the choice at `seq` is made with help."""
        with self.database.writing_once() as connection:
            store.add_hint(connection, game_id, seq)

    def waive(self, game_id: str, seq: int) -> None:
        """Note that a second try at the play at `seq`, or a double there, has been let go."""
        with self.database.writing_once() as connection:
            store.add_waiver(connection, game_id, seq)
