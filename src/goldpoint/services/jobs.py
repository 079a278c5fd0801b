"""Long work, done in the background. It is stored, so a restart loses none."""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Connection

from goldpoint.engine.protocol import EngineError
from goldpoint.services.errors import StorageError
from goldpoint.store import jobs as store
from goldpoint.store.database import Database
from goldpoint.store.jobs import Job

__all__ = ["Job", "JobKind", "Jobs", "Steps"]

_LOOK_AGAIN_SECONDS = 10
"""For a job that failed, or that another server left."""
_log = logging.getLogger(__name__)

Steps = Generator[float, None, None]
"""A job under way. It yields its progress, from 0 to 1, wherever it may be stopped."""


class JobKind(StrEnum):
    REVIEW = "review"


class Jobs:
    """Does stored jobs one at a time, on a thread. One that keeps failing is set aside."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock
        self._doers: Mapping[str, Callable[[Job], Steps]] = {}
        self._wake, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._work, name="jobs", daemon=True)

    def start(self, doers: Mapping[str, Callable[[Job], Steps]]) -> None:
        """Begin on what is stored, with the function that does each kind of job."""
        self._doers = doers
        self._thread.start()

    def request(self, connection: Connection, kind: JobKind, learner: str, game_id: str) -> None:
        """Store a job in the caller's transaction. Call `wake` once that has ended."""
        store.add(connection, Job(kind, game_id, learner), self._clock())

    def try_again(self, job: Job) -> None:
        """Put a job that was set aside back in the queue."""
        with self._database.writing() as connection:
            store.save_failures(connection, job, 0)
        self.wake()

    def wake(self) -> None:
        self._wake.set()

    def close(self) -> None:
        """Stop at the next step. What is unfinished stays stored."""
        self._closing.set()
        self.wake()
        self._thread.join()

    def _work(self) -> None:
        while not self._closing.is_set():
            self._wake.clear()
            try:
                has_worked = any(self._attempt(job) for job in self._queue())
            except StorageError:
                has_worked = False
            if not has_worked:
                self._wake.wait(_LOOK_AGAIN_SECONDS)

    def _queue(self) -> list[Job]:
        """Learners with the fewest jobs come first, so that a large import delays no other."""
        with self._database.reading() as connection:
            waiting = store.waiting(connection)
        counts = Counter(job.learner_id for job in waiting)
        return sorted(waiting, key=lambda job: (job.failures, counts[job.learner_id]))

    def _attempt(self, job: Job) -> bool:
        """Whether the job could be worked on."""
        with self._database.claim(f"{job.kind} {job.game_id}") as is_free:
            if not is_free:
                return False
            try:
                self._do(job)
            except StorageError:
                raise
            except Exception as error:
                # The thread has to outlive a fault in one job, or no other would be done.
                is_bug = not isinstance(error, EngineError)
                _log.warning(
                    "The %s of %s failed: %s", job.kind, job.game_id, error, exc_info=is_bug
                )
                with self._database.writing() as connection:
                    store.save_failures(connection, job, job.failures + 1)
                return False
        return True

    def _do(self, job: Job) -> None:
        with closing(self._doers[job.kind](job)) as steps:
            for progress in steps:
                with self._database.writing() as connection:
                    is_wanted = store.save_progress(connection, job, progress)
                if self._closing.is_set() or not is_wanted:
                    return
        with self._database.writing() as connection:
            store.remove(connection, job)
