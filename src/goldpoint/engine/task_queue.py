"""The tasks that wait for a worker, in the order that they get one."""

import heapq
import itertools
import threading
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from goldpoint.engine.protocol import EngineError
from goldpoint.engine.tasks import Priority


class QueuedTask(NamedTuple):
    priority: Priority
    arrival: int
    task: partial[Any]
    seconds: float
    future: Future[Any]


class TaskQueue:
    """Hands out tasks by priority and then by arrival. Any thread may use it."""

    def __init__(self, background_places: int) -> None:
        """At most `background_places` background tasks run at once."""
        self._free_background_places = background_places
        self._waiting: list[QueuedTask] = []
        self._arrivals = itertools.count()
        self._changed = threading.Condition()
        self._is_closed = False

    def put(self, task: partial[Any], priority: Priority, seconds: float) -> Future[Any]:
        """Add a task, and return its future. Raises `EngineError` once the queue is closed."""
        future = Future[Any]()
        with self._changed:
            if self._is_closed:
                raise EngineError("unavailable.engine_shut_down")
            queued = QueuedTask(priority, next(self._arrivals), task, seconds, future)
            heapq.heappush(self._waiting, queued)
            self._changed.notify()
        return future

    def take(self) -> QueuedTask | None:
        """Wait for the next task that is still wanted; None once the queue is closed."""
        with self._changed:
            while self._changed.wait_for(self._is_ready) and not self._is_closed:
                queued = heapq.heappop(self._waiting)
                if queued.future.set_running_or_notify_cancel():
                    self._free_background_places -= queued.priority is Priority.BACKGROUND
                    return queued
        return None

    def release(self, queued: QueuedTask) -> None:
        """Give back the place of a task that has ended."""
        with self._changed:
            self._free_background_places += queued.priority is Priority.BACKGROUND
            self._changed.notify()

    def close(self) -> None:
        """Fail every task that is still waiting."""
        with self._changed:
            self._is_closed = True
            dropped, self._waiting = self._waiting, []
            self._changed.notify_all()
        for queued in dropped:
            if queued.future.set_running_or_notify_cancel():
                queued.future.set_exception(EngineError("unavailable.engine_shut_down"))

    def _is_ready(self) -> bool:
        if not self._waiting:
            return self._is_closed
        is_background = self._waiting[0].priority is Priority.BACKGROUND
        return not is_background or self._free_background_places > 0
