"""The server playing for the computer, in the background."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from functools import partial
from random import Random

from goldpoint.opponents.computer import choose_play, wants_to_double, wants_to_take
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.actions import CubeAction, Moved
from goldpoint.rules.game import Phase
from goldpoint.rules.record import Record
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play import throws
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.store.games import StoredGame

_CLOSING_SECONDS = 2
_THREADS = 32
"""They spend nearly all their time waiting for the engine."""


class ComputerPlayer:
    """Makes the computer's next step in any game that awaits it.

    It remembers only the steps under way. One that a restart cuts short is made when the game is
    next read, and two servers that make the same one store it once.
    """

    def __init__(self, log: GameLog, advisor: Advisor, coaching: Coaching) -> None:
        self._log, self._advisor, self._coaching = log, advisor, coaching
        self._threads = ThreadPoolExecutor(_THREADS, "computer")
        self._lock = threading.Lock()
        self._under_way: dict[tuple[str, int], Future[Record | None]] = {}

    def prompt(
        self, viewed: ViewedGame, just_stored: StoredGame | None = None
    ) -> Future[Record | None]:
        """Start on the step that a game awaits, unless that is under way already.

        The game is read again first, unless the caller has just stored it. The result is the log
        that the step has stored, if any.
        """
        key = _key(viewed)
        with self._lock:
            if key not in self._under_way:
                # In the caller's context, so that the engine knows whose work it is.
                step = partial(copy_context().run, self._run, viewed, just_stored)
                self._under_way[key] = self._threads.submit(step)
            return self._under_way[key]

    def close(self) -> None:
        """Give the steps under way a moment to end. A stuck one must not hold up a shutdown."""
        with self._lock:
            under_way = list(self._under_way.values())
        wait(under_way, _CLOSING_SECONDS)
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _run(self, viewed: ViewedGame, just_stored: StoredGame | None) -> Record | None:
        try:
            if just_stored:
                return self._step(just_stored, viewed)
            return self._step(*self._log.read(viewed.viewer.learner, viewed.game.id))
        finally:
            with self._lock:
                del self._under_way[_key(viewed)]

    def _step(self, stored: StoredGame, viewed: ViewedGame) -> Record | None:
        # Nobody rolls before a verdict that may offer another try.
        if turn := viewed.retriable_turn:
            viewed = self._coaching.with_verdict(viewed, turn)
        if not viewed.awaits_computer:
            return None
        if record := self._choice(stored, viewed.game.options.own_dice):
            return record if self._log.append(stored, record) else None
        self._log.waive(stored.id, stored.record.seq)
        return None

    def _choice(self, stored: StoredGame, own_dice: bool) -> Record | None:
        """The log after its answer, double or play; None if it waits for its dice to be entered."""
        record, game = stored.record, stored.record.game
        number = stored.match.seats[game.actor].level
        assert number is not None
        # What it overlooks depends on the game's public id, and so not on the dice's seed.
        chance, level = Random(f"{stored.id} {record.seq}"), LEVELS[number]
        if game.phase is Phase.DOUBLED:
            takes = wants_to_take(self._advisor.cube(game), level, chance)
            return record.after(CubeAction.TAKE if takes else CubeAction.PASS)
        if game.may_double and wants_to_double(self._advisor.screened_cube(game), level, chance):
            return record.after(CubeAction.DOUBLE)
        if own_dice and not game.roll:
            return None
        record, roll = throws.with_dice(stored)
        task = partial(
            choose_play, game.position, roll, level, chance=chance, stakes=game.movers_stakes
        )
        return record.after(Moved(self._advisor.engine.submit(task).result().moves))


def _key(viewed: ViewedGame) -> tuple[str, int]:
    return viewed.game.id, viewed.game.record.seq
