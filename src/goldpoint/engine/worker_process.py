"""One process that holds an evaluator, and is replaced when it dies or overruns."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Collection
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache, partial
from typing import Any, TypeVar

import pebble

from goldpoint.engine.cores import allowed_cores, keep_to
from goldpoint.engine.protocol import EngineError, Evaluator
from goldpoint.rules.position import START

_ATTEMPTS = 2
_LOADING_SECONDS = 60
_PICK_UP_SECONDS = 4
"""A process that has not begun a task by then is frozen, and the task is not to blame."""
_NICENESS = 4
# A frozen process cannot act on a polite request to stop, so it is not given long.
pebble.CONSTS.term_timeout = 0.1

T = TypeVar("T")
TryOut = Callable[..., None]
"""A task that each new process runs before it counts as loaded."""


class _DiedError(Exception):
    """The process ended before it answered, or never took the task."""


def search_once(evaluator: Evaluator) -> None:
    """The least that shows a process to work."""
    evaluator.evaluate([START], 2)


class WorkerProcess:
    """Runs one task at a time. Only `abandon` may be called from a second thread."""

    def __init__(
        self, new_evaluator: Callable[[], Evaluator], try_out: TryOut, cores: Collection[int] = ()
    ) -> None:
        self._new_evaluator, self._try_out = new_evaluator, try_out
        self._pool: pebble.ProcessPool | None = None
        self._abandoned = Future[Any]()
        # The server may later keep itself to fewer, which a new process would inherit.
        self._cores = cores or allowed_cores()

    def load(self) -> None:
        """Start the process, if there is none. Raises `EngineError` if it cannot run here."""
        if self._pool or self._abandoned.done():
            return
        # The server has threads, so a forked child could inherit a lock that is held.
        context: Any = multiprocessing.get_context("spawn")
        self._pool = pebble.ProcessPool(
            1, initializer=_prepare, initargs=[self._cores], context=context
        )
        try:
            self._call(partial(self._try_out), _LOADING_SECONDS, _LOADING_SECONDS)
        except _DiedError as error:
            raise EngineError("unavailable.engine_cannot_start") from error
        except EngineError:
            self.stop()
            raise

    def run(self, task: partial[T], seconds: float) -> T:
        """The task's result. Raises `EngineError` if it overruns, or kills two processes."""
        for _ in range(_ATTEMPTS):
            self.load()
            with suppress(_DiedError):
                return self._call(task, seconds, _PICK_UP_SECONDS)
        raise EngineError("unavailable.engine_died")

    def abandon(self) -> None:
        """Make the task under way, and any later one, fail at once."""
        self._abandoned.set_result(None)

    def stop(self) -> None:
        """End the process, whatever it is doing."""
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    def _call(self, task: partial[T], seconds: float, pick_up_seconds: float) -> T:
        if self._pool is None or self._abandoned.done():
            raise EngineError("unavailable.engine_shut_down")
        try:
            answer: Future[T] = self._pool.schedule(_run, (self._new_evaluator, task))
        except RuntimeError as error:
            self.stop()
            raise _DiedError from error
        # pebble's own clock starts when a task is picked up, which a frozen process never does.
        wait([answer, self._abandoned], min(seconds, pick_up_seconds), FIRST_COMPLETED)
        if not (answer.done() or answer.running()):
            self.stop()
            raise _DiedError
        wait([answer, self._abandoned], max(seconds - pick_up_seconds, 0), FIRST_COMPLETED)
        if not answer.done():
            self.stop()
            if self._abandoned.done():
                raise EngineError("unavailable.engine_shut_down")
            raise EngineError("unavailable.engine_overran")
        if isinstance(answer.exception(), pebble.ProcessExpired | BrokenProcessPool):
            self.stop()
            raise _DiedError
        return answer.result()


@cache
def _evaluator(new_evaluator: Callable[[], Evaluator]) -> Evaluator:
    return new_evaluator()


def _run(new_evaluator: Callable[[], Evaluator], task: partial[T]) -> T:
    return task(evaluator=_evaluator(new_evaluator))


def _prepare(cores: Collection[int]) -> None:
    keep_to(cores)
    # Python would run pebble's handler only once NumPy has returned.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        # When the cores are full, a search can wait better than a request or the browser.
        os.nice(_NICENESS)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
