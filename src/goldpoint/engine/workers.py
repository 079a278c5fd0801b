"""This module runs the engine as a few worker processes behind one queue."""

import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Self, TypeVar

from goldpoint.engine.protocol import EngineError, EvaluatorClass
from goldpoint.engine.task_queue import QueuedTask, TaskQueue
from goldpoint.engine.tasks import DEADLINE_SECONDS, Priority
from goldpoint.engine.worker_process import TryOut, WorkerProcess, search_once

_LASTING_SECONDS, _IDLE_SECONDS = 1, 30
"""Helpers start once background tasks have kept waiting for `_LASTING_SECONDS`, and stop after
being idle for `_IDLE_SECONDS`."""
_WORKERS_NICENESS, _HELPERS_NICENESS = 4, 10
"""When the cores are full, a search can wait better than a request, and a long job better still."""

T = TypeVar("T")


class EngineWorkers:
    """Any thread may use this `Engine`. One worker loads at once, and the rest when needed.

    Helpers are further processes that exist only while there is much background work.
    """

    def __init__(
        self,
        evaluator_class: EvaluatorClass,
        count: int,
        try_out: TryOut = search_once,
        helpers: int = 0,
    ) -> None:
        places = max(count - 1, 1)
        self.name, self.width = evaluator_class.name, places + helpers
        self._queue = TaskQueue(group_places=places)
        self._all_wanted = threading.Event()
        self._first_loaded = Future[None]()
        new_process = partial(WorkerProcess, evaluator_class, try_out)
        self._workers = [new_process(_WORKERS_NICENESS) for _ in range(count)]
        self._helpers = [new_process(_HELPERS_NICENESS) for _ in range(helpers)]
        lives = [partial(self._serve, worker) for worker in self._workers]
        lives += [partial(self._help, helper) for helper in self._helpers]
        self._threads = [
            threading.Thread(target=life, name="engine", daemon=True) for life in lives
        ]
        for thread in self._threads:
            thread.start()

    @property
    def is_idle(self) -> bool:
        return self._queue.is_idle

    def wait_until_ready(self) -> None:
        """Wait for the first worker. Raises `EngineError` if it cannot run on this machine."""
        self._first_loaded.result()

    def start_all(self) -> None:
        self._all_wanted.set()

    def submit(
        self,
        task: partial[T],
        priority: Priority = Priority.LIVE,
        seconds: float = DEADLINE_SECONDS,
    ) -> Future[T]:
        self.start_all()
        return self._queue.put(task, priority, seconds)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._queue.close()
        for process in (*self._workers, *self._helpers):
            process.abandon()
        self._all_wanted.set()
        for thread in self._threads:
            thread.join()

    def _serve(self, worker: WorkerProcess) -> None:
        if worker is self._workers[0]:
            self._load_first(worker)
        else:
            self._all_wanted.wait()
        while self._run_next(worker):
            pass
        worker.stop()

    def _help(self, helper: WorkerProcess) -> None:
        queue = self._queue
        while queue.wait_for_background() and not queue.closed.wait(_LASTING_SECONDS):
            if not queue.wait_for_background(0):
                continue
            # If a helper cannot start, the tasks are left to the workers.
            with suppress(EngineError):
                helper.load()
                while queued := queue.take_background(_IDLE_SECONDS):
                    hand_over = _outcome(helper, queued)
                    hand_over()
            helper.stop()

    def _load_first(self, worker: WorkerProcess) -> None:
        try:
            worker.load()
        except Exception as error:
            self._first_loaded.set_exception(error)
        else:
            self._first_loaded.set_result(None)

    def _run_next(self, worker: WorkerProcess) -> bool:
        """Run one task; False once there will be no more."""
        # A replacement loads before it takes a task, so that another worker may have that one.
        with suppress(EngineError):
            worker.load()
        queued = self._queue.take()
        if queued is None:
            return False
        hand_over = _outcome(worker, queued)
        # Whoever gets the outcome may ask at once whether the engine is idle.
        self._queue.release(queued)
        hand_over()
        return True


def _outcome(process: WorkerProcess, queued: QueuedTask) -> partial[None]:
    """Run a task and charge for it. Returns the call that settles its future."""
    started = time.monotonic()
    try:
        return partial(queued.future.set_result, process.run(queued.task, queued.seconds))
    except Exception as error:
        return partial(queued.future.set_exception, error)
    finally:
        if queued.client:
            queued.client.charge(time.monotonic() - started)
