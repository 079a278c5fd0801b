"""Analysis that can be started ahead of need, and is done once however many ask."""

import threading
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, TypeVar

from goldpoint.coach.analysis import Analysis, Verdict, analyse
from goldpoint.coach.cube import cube_question, screen_cube, search_cube
from goldpoint.engine.protocol import CubeValues, Engine
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position
from goldpoint.rules.record import CubeTurn
from goldpoint.rules.stakes import NO_CUBE, Stakes

_KEPT = 400
_THREADS = 8
_MOST_AHEAD = 16
"""With this many questions unanswered, none is started before it is needed."""

T = TypeVar("T")


class Advisor:
    """Stakes are seen by the mover."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._threads = ThreadPoolExecutor(_THREADS, "analysis")
        self._lock = threading.Lock()
        self._recent = OrderedDict[object, Future[Any]]()
        self._unanswered = set[Future[Any]]()

    def prepare(self, game: Game) -> None:
        """Start on the choice that the side on roll faces, if the engine has time for it."""
        if len(self._unanswered) >= _MOST_AHEAD:
            return
        if game.roll:
            self._once(partial(analyse, game.position, game.roll, stakes=game.movers_stakes))
        elif game.may_double:
            self._once(partial(screen_cube, game.position, game.movers_stakes))

    def analysis(self, position: Position, roll: Roll, stakes: Stakes = NO_CUBE) -> Analysis:
        return self._once(partial(analyse, position, roll, stakes=stakes)).result()

    def judge(
        self, position: Position, roll: Roll, play: Play, stakes: Stakes = NO_CUBE
    ) -> Verdict:
        return self.analysis(position, roll, stakes).judge(play, self.engine)

    def cube(self, game: Game) -> CubeValues:
        """For a game in which the side on roll may double, or just has."""
        return self._once(partial(search_cube, game.position, game.movers_stakes)).result()

    def screened_cube(self, game: Game) -> CubeValues:
        """Quicker than `cube`, and as exact wherever doubling is close."""
        return self._once(partial(screen_cube, game.position, game.movers_stakes)).result()

    def cube_turn(self, turn: CubeTurn) -> CubeValues:
        return self._once(cube_question(turn)).result()

    def give_way(self) -> None:
        """For work that can wait: returns once the questions now unanswered have been."""
        wait(self._unanswered.copy())

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _once(self, task: partial[T]) -> Future[T]:
        key = task.func, *task.args, *task.keywords.values()
        with self._lock:
            work = self._recent.pop(key, None)
            if work is None or (work.done() and work.exception()):
                work = self._threads.submit(self.engine.run, task)
                self._unanswered.add(work)
                work.add_done_callback(self._unanswered.discard)
            self._recent[key] = work
            if len(self._recent) > _KEPT:
                self._recent.popitem(last=False)
        return work
