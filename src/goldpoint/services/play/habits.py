"""Noticing that a learner breaks one principle again and again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from goldpoint.rules.position import Side
from goldpoint.services.errors import StorageError
from goldpoint.services.people.days import own_day
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.store import learners, live_errors
from goldpoint.store.database import Database


@dataclass(frozen=True)
class Habits:
    """Neither method raises `StorageError`: a verdict is worth more than its count."""

    database: Database
    clock: Callable[[], datetime]

    def record(self, viewed: ViewedGame, seq: int, side: Side, principle: str) -> None:
        """Note, once, that the choice at `seq` broke a principle, if it was the viewer's own.

        With two players on one screen, either might be the learner, so neither is counted.
        """
        learner, game = viewed.viewer.learner, viewed.game
        if game.is_imported or side is not viewed.viewer.side:
            return
        with suppress(StorageError):
            with self.database.looking_up() as connection:
                if live_errors.has(connection, game.id, seq):
                    return
            with self.database.writing_once() as connection:
                # So that errors in two games are numbered in the order that they appear.
                learners.lock(connection, learner)
                live_errors.add(connection, learner, game.id, seq, principle)

    def times_today(self, viewed: ViewedGame, seq: int) -> int:
        """How often today, up to and with the error at `seq`, its principle has been broken.

        0 if no error was recorded there, or not today.
        """
        with suppress(StorageError), self.database.looking_up() as connection:
            today = own_day(connection, viewed.viewer.learner, self.clock())
            return live_errors.count_up_to(connection, viewed.game.id, seq, today.start, today.end)
        return 0
