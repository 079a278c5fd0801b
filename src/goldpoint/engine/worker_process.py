"""A worker process holds one evaluator, and is replaced when it dies or overruns."""

import math
import multiprocessing
import pickle
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_bool
from functools import partial
from typing import TypeVar

from goldpoint.engine.protocol import EngineError, Evaluator
from goldpoint.engine.worker_life import answer_tasks
from goldpoint.rules.position import START

_ATTEMPTS = 2
_LOADING_SECONDS = 60
_PICK_UP_SECONDS = 4
"""A process that has not begun a task in this time is frozen, and the task is not to blame."""
_WATCH_SECONDS = 0.1

T = TypeVar("T")
TryOut = Callable[..., None]
"""A try-out is a task that each new process runs before it counts as loaded."""


class _DiedError(Exception):
    """The process ended before it answered, or never took the task."""


def search_once(evaluator: Evaluator) -> None:
    """Run one small search, to show that a process works."""
    evaluator.evaluate([START], 2)


class WorkerProcess:
    """A `WorkerProcess` runs one task at a time. Another thread may call only `abandon`."""

    def __init__(
        self, new_evaluator: Callable[[], Evaluator], try_out: TryOut, niceness: int
    ) -> None:
        self._new_evaluator, self._try_out, self._niceness = new_evaluator, try_out, niceness
        self._child: _Child | None = None
        self._is_abandoned = False

    def load(self) -> None:
        """Start the process, if there is none. Raises `EngineError` if it cannot run here."""
        if self._child or self._is_abandoned:
            return
        try:
            self._child = _Child(self._niceness)
            self._call(partial(self._try_out), _LOADING_SECONDS, _LOADING_SECONDS)
        except (_DiedError, OSError) as error:
            self.stop()
            raise EngineError("unavailable.engine_cannot_start") from error
        except EngineError:
            self.stop()
            raise

    def run(self, task: partial[T], seconds: float) -> T:
        """Run a task for its result. Raises `EngineError` if it overruns or kills two processes."""
        for _ in range(_ATTEMPTS):
            self.load()
            with suppress(_DiedError):
                return self._call(task, seconds, _PICK_UP_SECONDS)
        raise EngineError("unavailable.engine_died")

    def abandon(self) -> None:
        """Make the task under way, and any later one, fail at once."""
        self._is_abandoned = True
        if child := self._child:
            child.kill()

    def stop(self) -> None:
        """End the process, whatever it is doing."""
        if child := self._child:
            self._child = None
            child.close()

    def _call(self, task: partial[T], seconds: float, pick_up_seconds: float) -> T:
        child = self._child
        if child is None or self._is_abandoned:
            raise EngineError("unavailable.engine_shut_down")
        question = pickle.dumps((self._new_evaluator, task))
        try:
            answer = child.ask(question, seconds, min(seconds, pick_up_seconds))
        except (EOFError, OSError):
            self.stop()
            raise self._failure(child) from None
        result: T
        result, error = pickle.loads(answer)
        if error:
            raise error
        return result

    def _failure(self, child: "_Child") -> Exception:
        if self._is_abandoned:
            return EngineError("unavailable.engine_shut_down")
        return EngineError("unavailable.engine_overran") if child.has_overrun else _DiedError()


class _Child:
    """A `_Child` is a process and its pipe. It is killed if it is late, which ends any wait."""

    def __init__(self, niceness: int) -> None:
        # The server has threads, so a forked child could inherit a lock that is held.
        spawning = multiprocessing.get_context("spawn")
        self._has_begun = spawning.RawValue(c_bool)
        self._pipe, its_end = spawning.Pipe()
        self._process = spawning.Process(
            target=answer_tasks, args=(its_end, self._has_begun, niceness), daemon=True
        )
        with its_end:
            self._process.start()
        self.has_overrun = False
        self._begin_by = self._end_by = math.inf
        self._lock, self._closed = threading.Lock(), threading.Event()
        threading.Thread(target=self._watch, name="deadlines", daemon=True).start()

    def ask(self, question: bytes, seconds: float, pick_up_seconds: float) -> bytes:
        """Send a task and await its answer. Raises `EOFError` or `OSError` if the process ends."""
        with self._lock:
            now = time.monotonic()
            self._has_begun.value = self.has_overrun = False
            self._begin_by, self._end_by = now + pick_up_seconds, now + seconds
        try:
            self._pipe.send_bytes(question)
            return self._pipe.recv_bytes()
        finally:
            self._begin_by = self._end_by = math.inf

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self._closed.set()
        self.kill()
        self._process.join()
        self._pipe.close()

    def _watch(self) -> None:
        while not self._closed.wait(_WATCH_SECONDS):
            with self._lock:
                has_begun = self._has_begun.value
                if time.monotonic() > (self._end_by if has_begun else self._begin_by):
                    self.has_overrun = has_begun
                    self.kill()
