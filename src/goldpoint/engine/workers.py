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

from goldpoint.engine.protocol import CUBE_DEPTH, Chances, CubeValues, EngineError, Evaluator
from goldpoint.engine.sage import SageEvaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import START, Position
from goldpoint.rules.stakes import NO_CUBE, Stakes

_ATTEMPTS = 2
_NICENESS = 4

T = TypeVar("T")


class EngineWorkers:
    """An engine that any thread may call. One worker loads at once, and the rest when needed."""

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

    def start_all(self) -> None:
        # The pool starts a process only for a task that finds none idle.
        for _ in range(self._count):
            self._submit(_TRIAL)

    def evaluate(
        self, before: Position, results: Sequence[Position], depth: int, stakes: Stakes = NO_CUBE
    ) -> list[Chances]:
        return self.run(partial(_method, SageEvaluator.evaluate, before, results, depth, stakes))

    def rolls(self, position: Position, stakes: Stakes) -> dict[Roll, float]:
        return self.run(partial(_method, SageEvaluator.rolls, position, stakes))

    def cube(self, position: Position, stakes: Stakes, depth: int = CUBE_DEPTH) -> CubeValues:
        return self.run(partial(_method, SageEvaluator.cube, position, stakes, depth))

    def run(self, task: partial[T]) -> T:
        for _ in range(_ATTEMPTS):
            with suppress(BrokenProcessPool, CancelledError):
                return self._submit(task).result()
        raise EngineError("The backgammon engine stopped while thinking. Please try again.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        self._pool.shutdown(cancel_futures=True)

    def _submit(self, task: partial[T]) -> Future[T]:
        with self._lock:
            if self._closed:
                raise EngineError("The backgammon engine has been shut down.")
            with suppress(BrokenProcessPool):
                return self._pool.submit(_run, task)
            self._pool, self._loading = self._start()
            return self._pool.submit(_run, task)

    def _start(self) -> tuple[ProcessPoolExecutor, Future[list[Chances]]]:
        # A forked child hangs once its parent has searched.
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(self._count, context, initializer=_prepare)
        return pool, pool.submit(_run, _TRIAL)


@cache
def _engine() -> SageEvaluator:
    return SageEvaluator()


def _run(task: partial[T]) -> T:
    return _engine().run(task)


def _method(method: Callable[..., T], *arguments: object, evaluator: Evaluator) -> T:
    return method(evaluator, *arguments)


_TRIAL = partial(_method, SageEvaluator.evaluate, START, [START], 2)


def _prepare() -> None:
    _follow_parent()
    if hasattr(os, "nice"):
        # When the cores are full, a search can wait better than a request or the browser.
        os.nice(_NICENESS)
    # The first task meets the same error, and can report it.
    with suppress(EngineError):
        _run(_TRIAL)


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
