"""The engine in worker processes, which are replaced when they die."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import Self

from goldpoint.engine.protocol import Chances, EngineError
from goldpoint.engine.sage import SageEvaluator
from goldpoint.rules.position import START, Position

_ATTEMPTS = 2


class EngineWorkers:
    """An evaluator that any thread may call. Workers start loading at once."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._lock = threading.Lock()
        self._pool, self._loading = self._start()

    def wait_until_ready(self) -> None:
        """Raises `EngineError` if the engine cannot run on this machine."""
        try:
            self._loading.result()
        except BrokenProcessPool as error:
            raise EngineError("The backgammon engine could not start on this machine.") from error

    def evaluate(self, before: Position, results: Sequence[Position], depth: int) -> list[Chances]:
        for _ in range(_ATTEMPTS):
            pool = self._pool
            try:
                return pool.submit(_evaluate, before, results, depth).result()
            except BrokenProcessPool:
                with self._lock:
                    if pool is self._pool:
                        self._pool, self._loading = self._start()
        raise EngineError("The backgammon engine stopped while thinking. Please try again.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _start(self) -> tuple[ProcessPoolExecutor, Future[list[Chances]]]:
        # A forked child hangs once its parent has searched.
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(self._count, context, initializer=_follow_parent)
        return pool, pool.submit(_evaluate, START, [START], 2)


@cache
def _engine() -> SageEvaluator:
    return SageEvaluator()


def _evaluate(before: Position, results: Sequence[Position], depth: int) -> list[Chances]:
    return _engine().evaluate(before, results, depth)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and exit when it does, however it dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
