"""This queue decides the order in which waiting tasks get a worker."""

import threading
from collections import Counter, deque
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from goldpoint.engine.clients import Client, current_client
from goldpoint.engine.protocol import EngineError
from goldpoint.engine.tasks import Priority


class QueuedTask(NamedTuple):
    task: partial[Any]
    priority: Priority
    seconds: float
    client: Client | None
    future: Future[Any]

    @property
    def group(self) -> str | Priority | None:
        """Name the group with which this task shares a limit on workers, or None for no limit."""
        if self.priority is Priority.BACKGROUND:
            return self.priority
        return self.client.name if self.client else None


class TaskQueue:
    """A `TaskQueue` gives tasks to workers by priority, then by arrival. Any thread may use it.

    Background tasks also go to helpers, which do nothing else.
    """

    def __init__(self, group_places: int) -> None:
        """Limit each client's tasks, and all background tasks, to `group_places` workers."""
        self._group_places = group_places
        self._running = Counter[str | Priority | None]()
        self._waiting = {priority: deque[QueuedTask]() for priority in Priority}
        self._background = self._waiting[Priority.BACKGROUND]
        lock = threading.RLock()
        self._changed, self._background_grew = threading.Condition(lock), threading.Condition(lock)
        self.closed = threading.Event()

    @property
    def is_idle(self) -> bool:
        """Tell whether every task that is waiting or running is a background one."""
        with self._changed:
            is_waiting = self._waiting[Priority.LIVE] or self._waiting[Priority.AHEAD]
            return not is_waiting and self._running.keys() <= {Priority.BACKGROUND}

    def put(self, task: partial[Any], priority: Priority, seconds: float) -> Future[Any]:
        """Add a task, and return its future. Raises `EngineError` once the queue is closed."""
        queued = QueuedTask(task, priority, seconds, current_client.get(), Future[Any]())
        with self._changed:
            if self.closed.is_set():
                raise EngineError("unavailable.engine_shut_down")
            self._waiting[priority].append(queued)
            self._changed.notify()
            if priority is Priority.BACKGROUND:
                self._background_grew.notify_all()
        return queued.future

    def take(self) -> QueuedTask | None:
        """Wait for a worker's next task; None once the queue is closed."""
        with self._changed:
            while not self.closed.is_set():
                queued = self._pop_next()
                if queued is None:
                    self._changed.wait()
                elif queued.future.set_running_or_notify_cancel():
                    self._running[queued.group] += 1
                    return queued
        return None

    def release(self, queued: QueuedTask) -> None:
        """Give back the place of a worker's task that has ended."""
        with self._changed:
            self._running -= Counter([queued.group])
            self._changed.notify()

    def wait_for_background(self, seconds: float | None = None) -> bool:
        """Wait until a background task is waiting; False if none comes, or the queue closes."""
        with self._background_grew:
            self._background_grew.wait_for(
                lambda: self._background or self.closed.is_set(), seconds
            )
            return bool(self._background) and not self.closed.is_set()

    def take_background(self, seconds: float) -> QueuedTask | None:
        """Wait for a helper's next task; None if none comes in that time."""
        with self._background_grew:
            while self.wait_for_background(seconds):
                queued = self._background.popleft()
                if queued.future.set_running_or_notify_cancel():
                    return queued
        return None

    def close(self) -> None:
        """Fail every task that is still waiting."""
        with self._changed:
            self.closed.set()
            self._changed.notify_all()
            self._background_grew.notify_all()
        for waiting in self._waiting.values():
            for queued in waiting:
                if queued.future.set_running_or_notify_cancel():
                    queued.future.set_exception(EngineError("unavailable.engine_shut_down"))

    def _pop_next(self) -> QueuedTask | None:
        for waiting in self._waiting.values():
            for place, queued in enumerate(waiting):
                if queued.group is None or self._running[queued.group] < self._group_places:
                    del waiting[place]
                    return queued
        return None
