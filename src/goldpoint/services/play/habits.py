"""The coach notices when a learner breaks one principle again and again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from goldpoint.rules.position import Side
from goldpoint.services.errors import StorageError
from goldpoint.services.people.days import own_day
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.play import live_errors


@dataclass(frozen=True)
class Habits:
    """`Habits` counts the principles that a learner breaks.

    Neither method raises `StorageError`, since a verdict is worth more than its count.
    """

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
            with self.database.reading() as connection:
                if _counted_at(connection, game, seq, principle) is not None:
                    return
            with self.database.writing_once() as connection:
                # So that errors in two games are numbered in the order that they appear.
                learners.lock(connection, learner)
                live_errors.add(connection, learner, game.id, seq, principle)

    def times_today(self, viewed: ViewedGame, seq: int, principle: str) -> int:
        """Count how often the viewer has broken a principle today, up to and with `seq`.

        The count is 0 unless they themselves were noted breaking it there, and today.
        """
        learner, game = viewed.viewer.learner, viewed.game
        with suppress(StorageError), self.database.reading() as connection:
            counted = _counted_at(connection, game, seq, principle)
            if counted is not None:
                day = own_day(connection, learner, self.clock())
                return live_errors.count_up_to(
                    connection, learner, game.id, counted, day.start, day.end
                )
        return 0


def _counted_at(connection: Connection, game: SeatedGame, seq: int, principle: str) -> int | None:
    """Return the `seq` under which a choice is noted as breaking a principle, if it is.

    A second try that repeats the error of the first is counted with the first.
    """
    first_tries = [
        turn.first_try.seq for turn in game.record.turns if turn.seq == seq and turn.first_try
    ]
    for tried in (*first_tries, seq):
        if live_errors.principle_at(connection, game.id, tried) == principle:
            return tried
    return None
