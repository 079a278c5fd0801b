"""The engine in worker processes, which are replaced when they die."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache, partial
from typing import Self, TypeVar

from goldpoint.engine.protocol import Chances, CubeValues, EngineError
from goldpoint.engine.sage import SageEvaluator
from goldpoint.rules.position import START, Position
from goldpoint.rules.stakes import NO_CUBE, Stakes

_ATTEMPTS = 2

T = TypeVar("T")


class EngineWorkers:
    """An evaluator that any thread may call. Workers start loading at once."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._lock = threading.Lock()
        self._closed = False
        self._pool, self._loading = self._start()

    def wait_until_ready(self) -> None:
        """Raises `EngineError` if the engine cannot run on this machine."""
        try:
            self._loading.result()
        except BrokenProcessPool as error:
            raise EngineError("The backgammon engine could not start on this machine.") from error

    def evaluate(
        self, before: Position, results: Sequence[Position], depth: int, stakes: Stakes = NO_CUBE
    ) -> list[Chances]:
        return self._ask(partial(_evaluate, before, results, depth, stakes))

    def cube(self, position: Position, stakes: Stakes) -> CubeValues:
        return self._ask(partial(_cube, position, stakes))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        self._pool.shutdown(cancel_futures=True)

    def _ask(self, question: Callable[[], T]) -> T:
        for _ in range(_ATTEMPTS):
            with suppress(BrokenProcessPool, CancelledError):
                return self._submit(question).result()
        raise EngineError("The backgammon engine stopped while thinking. Please try again.")

    def _submit(self, question: Callable[[], T]) -> Future[T]:
        with self._lock:
            if self._closed:
                raise EngineError("The backgammon engine has been shut down.")
            with suppress(BrokenProcessPool):
                return self._pool.submit(question)
            self._pool, self._loading = self._start()
            return self._pool.submit(question)

    def _start(self) -> tuple[ProcessPoolExecutor, Future[list[Chances]]]:
        # A forked child hangs once its parent has searched.
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(self._count, context, initializer=_follow_parent)
        # The pool starts a process only for a waiting task, so each worker needs one.
        loading = [pool.submit(_evaluate, START, [START], 2, NO_CUBE) for _ in range(self._count)]
        return pool, loading[0]


@cache
def _engine() -> SageEvaluator:
    return SageEvaluator()


def _evaluate(
    before: Position, results: Sequence[Position], depth: int, stakes: Stakes
) -> list[Chances]:
    return _engine().evaluate(before, results, depth, stakes)


def _cube(position: Position, stakes: Stakes) -> CubeValues:
    return _engine().cube(position, stakes)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and exit when it does, however it dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def usable_workers() -> int:
    """Two, so that a review leaves one to live games; or one, on a single core."""
    return min(2, os.cpu_count() or 1)
