"""Analysis that can be started ahead of need, and is done once however many ask."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from goldpoint.coach.analysis import Analysis, Verdict, analyse
from goldpoint.engine.protocol import CubeValues, Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import NO_CUBE, Stakes

_KEPT = 512
_THREADS = 8

T = TypeVar("T")


class Advisor:
    """Stakes are seen by the mover."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self._threads = ThreadPoolExecutor(_THREADS, "analysis")
        self._lock = threading.Lock()
        self._recent = OrderedDict[Hashable, Future[Any]]()

    def start(self, position: Position, roll: Roll, stakes: Stakes = NO_CUBE) -> Future[Analysis]:
        key = position, roll, stakes
        return self._once(key, lambda: analyse(position, roll, self.evaluator, stakes))

    def analysis(self, position: Position, roll: Roll, stakes: Stakes = NO_CUBE) -> Analysis:
        return self.start(position, roll, stakes).result()

    def judge(
        self, position: Position, roll: Roll, play: Play, stakes: Stakes = NO_CUBE
    ) -> Verdict:
        return self.analysis(position, roll, stakes).judge(play, self.evaluator)

    def cube(self, game: Game) -> Future[CubeValues]:
        """For a game in which the side on roll may double, or just has."""
        key = game.position, game.movers_stakes
        return self._once(key, lambda: self.evaluator.cube(*key))

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _once(self, key: Hashable, task: Callable[[], T]) -> Future[T]:
        with self._lock:
            work = self._recent.pop(key, None)
            if work is None or (work.done() and work.exception()):
                work = self._threads.submit(task)
            self._recent[key] = work
            if len(self._recent) > _KEPT:
                self._recent.popitem(last=False)
        return work
