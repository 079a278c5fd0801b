"""The engine as a few worker processes behind one queue."""

import os
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Self, TypeVar

from goldpoint.engine.protocol import EngineError, EvaluatorClass
from goldpoint.engine.task_queue import TaskQueue
from goldpoint.engine.tasks import DEADLINE_SECONDS, Priority
from goldpoint.engine.worker_process import TryOut, WorkerProcess, search_once

T = TypeVar("T")


class EngineWorkers:
    """An `Engine` that any thread may use. One worker loads at once, and the rest when needed."""

    def __init__(
        self, evaluator_class: EvaluatorClass, count: int, try_out: TryOut = search_once
    ) -> None:
        self.name = evaluator_class.name
        self._queue = TaskQueue(group_places=max(count - 1, 1))
        self._all_wanted = threading.Event()
        self._first_loaded = Future[None]()
        self._workers = [WorkerProcess(evaluator_class, try_out) for _ in range(count)]
        self._threads = [
            threading.Thread(target=self._serve, args=(worker,), name="engine", daemon=True)
            for worker in self._workers
        ]
        for thread in self._threads:
            thread.start()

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
        for worker in self._workers:
            worker.abandon()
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
        started = time.monotonic()
        try:
            queued.future.set_result(worker.run(queued.task, queued.seconds))
        except Exception as error:
            queued.future.set_exception(error)
        self._queue.release(queued)
        if queued.client:
            queued.client.charge(time.monotonic() - started)
        return True


def usable_workers() -> int:
    """Two, so that a review leaves one to live games; or one, on a single core."""
    return min(2, os.cpu_count() or 1)
