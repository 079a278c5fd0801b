"""This module reads a game, and adds to its log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from goldpoint.rules.record import Record
from goldpoint.services.events import announce
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.services.people.days import own_day
from goldpoint.services.permissions import Right
from goldpoint.services.play.reading import read_game
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.store.database import Database
from goldpoint.store.play import games, logs, revisions
from goldpoint.store.play.games import StoredGame
from goldpoint.store.training import days


@dataclass(frozen=True)
class GameLog:
    """A game in play is written only through `GameLog`, whether by a person or by the computer."""

    database: Database
    jobs: Jobs
    clock: Callable[[], datetime]
    on_append: Callable[[Connection, StoredGame, Record], None]
    """The callback stores what else follows from a game's new record, in the same transaction."""

    def read(
        self, learner: str, game_id: str, right: Right = Right.OWN
    ) -> tuple[StoredGame, ViewedGame]:
        """Read a game as it is stored, and as the learner may see it. Raises `NotFoundError`."""
        with self.database.reading() as connection:
            stored = read_game(connection, learner, game_id, right)
            return stored, ViewedGame.of(connection, learner, stored)

    def view(self, learner: str, game_id: str, right: Right = Right.OWN) -> ViewedGame:
        return self.read(learner, game_id, right)[1]

    def append(self, stored: StoredGame, record: Record) -> None:
        """Store what `record` adds to a game, unless another write took that place first."""
        seq = stored.record.seq
        with self.changing(stored.match.id) as connection:
            logs.add_actions(connection, stored.id, seq, record.actions[seq:])
            games.mark_played(connection, stored.id, self.clock())
            self.on_append(connection, stored, record)
            if record.game.result:
                for player in sorted(stored.match.players):
                    self.jobs.request(connection, JobKind.REVIEW, player, stored.id)
                    day = own_day(connection, player, self.clock())
                    days.add(connection, player, day.date, "games")
        if record.game.result:
            self.jobs.wake()

    def mark_hinted(self, game: SeatedGame, seq: int) -> None:
        """Note that the choice at `seq` is made with help."""
        if seq not in game.hinted:
            with self.changing(game.match_id) as connection:
                logs.add_hint(connection, game.id, seq)

    def waive(self, game: SeatedGame, seq: int) -> None:
        """Note that a second try at the play at `seq`, or a double there, has been let go."""
        with self.changing(game.match_id) as connection:
            logs.add_waiver(connection, game.id, seq)

    def revision(self, game_id: str) -> int:
        """Read the revision that a game has reached."""
        with self.database.reading() as connection:
            return revisions.current(connection, game_id)

    @contextmanager
    def changing(self, match_id: str) -> Iterator[Connection]:
        """Open a transaction that is dropped if it is a repeat, and then tell the match's pages."""
        with self.database.writing_once() as connection:
            yield connection
        announce(self.database, match_id)
