"""Long work is done in the background as jobs, which are stored so that a restart loses none."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from datetime import datetime
from itertools import chain

from sqlalchemy import Connection

from goldpoint.coach.grading.closer_looks import DEPTHS
from goldpoint.coach.versions import Edition
from goldpoint.engine.protocol import EngineError
from goldpoint.services.errors import StorageError
from goldpoint.store import jobs as store
from goldpoint.store.database import Database
from goldpoint.store.jobs import Job, JobKind
from goldpoint.store.review import stale

__all__ = ["Job", "JobKind", "Jobs", "Steps"]

_LOOK_AGAIN_SECONDS = 10
"""The queue is read again after this long, for a job that failed or that another server left."""
_REMAKES_TRIED = 20
"""One look at the queue tries this many remakes. After an upgrade it holds every game and card."""
_CLOSER_LOOK_SECONDS = 3
"""A closer look works for this long at a turn, which is about as long as a review takes."""
_MOST_THREADS = 3
"""A game's review keeps several cores busy, and on PostgreSQL each thread holds a connection."""
_log = logging.getLogger(__name__)

Steps = Generator[float, None, None]
"""A job under way yields its progress, from 0 to 1, wherever it may be stopped."""


class Jobs:
    """`Jobs` runs stored jobs on a few threads, and sets aside one that keeps failing.

    On the first thread reviews and closer looks take turns. Stale findings are made again only
    while neither is waiting, and give way to any new work. Any other thread does only reviews.
    """

    def __init__(self, database: Database, clock: Callable[[], datetime], edition: Edition) -> None:
        self._database, self._clock, self.edition = database, clock, edition
        self._doers: Mapping[str, Callable[[Job], Steps]] = {}
        self._last_kind = ""
        self._wake, self._closing = threading.Event(), threading.Event()
        self._threads: list[threading.Thread] = []
        self._wakes: list[threading.Event] = []

    def start(self, doers: Mapping[str, Callable[[Job], Steps]], width: int) -> None:
        """Start on the stored jobs. `doers` has the function that does each kind.

        `width` is how many of their tasks the engine can run at once.
        """
        self._doers = doers
        with suppress(StorageError), self._database.writing_once() as connection:
            # No page offers another try at these, so each start is one.
            store.take_up(connection, JobKind.REMAKE)
            self.request_remaking(connection, None)
        self._start_thread(self._queue, self._wake)
        for _ in range(min(width, _MOST_THREADS) - 1):
            self._start_thread(self._reviews, threading.Event())

    def request(self, connection: Connection, kind: JobKind, learner: str, game_id: str) -> None:
        """Store a job in the caller's transaction. Call `wake` once that has ended."""
        store.add(connection, Job(kind, game_id, learner), self._clock(), game_id)

    def request_remaking(self, connection: Connection, learner: str | None) -> None:
        """Queue the remaking of whatever is stale, for one learner or all. Call `wake` after."""
        edition = self.edition
        current = stale.CurrentVersions(
            edition.engine, edition.of_search, edition.of_coach, DEPTHS["search"]
        )
        stale.request_remaking(connection, current, self._clock(), learner)

    def try_again(self, job: Job) -> None:
        """Put a job that was set aside back in the queue."""
        with self._database.writing() as connection:
            store.save_failures(connection, job, 0)
        self.wake()

    def wake(self) -> None:
        for wake in self._wakes:
            wake.set()

    def close(self) -> None:
        """Stop at the next step. What is unfinished stays stored."""
        self._closing.set()
        self.wake()
        for thread in self._threads:
            thread.join()

    def _start_thread(self, waiting: Callable[[], Iterable[Job]], wake: threading.Event) -> None:
        thread = threading.Thread(target=self._work, args=(waiting, wake), name="jobs", daemon=True)
        self._threads.append(thread)
        self._wakes.append(wake)
        thread.start()

    def _work(self, waiting: Callable[[], Iterable[Job]], wake: threading.Event) -> None:
        while not self._closing.is_set():
            wake.clear()
            try:
                has_worked = any(self._attempt(job) for job in waiting())
            except StorageError:
                has_worked = False
            if not has_worked:
                wake.wait(_LOOK_AGAIN_SECONDS)

    def _queue(self) -> Iterator[Job]:
        with self._database.reading() as connection:
            looks = store.waiting(connection, JobKind.CLOSER_LOOK)
        looks.sort(key=lambda job: (job.failures, job.progress))
        turns = [looks, self._reviews()]
        if self._last_kind == JobKind.CLOSER_LOOK:
            turns.reverse()
        for job in chain(*turns):
            self._last_kind = job.kind
            yield job
        with self._database.reading() as connection:
            waiting = store.waiting(connection, JobKind.REMAKE, _REMAKES_TRIED)
        yield from sorted(waiting, key=lambda job: job.failures)

    def _reviews(self) -> list[Job]:
        """List the waiting reviews, with those that have failed last.

        Learners with the fewest jobs come first, so that a large import delays nobody else.
        """
        with self._database.reading() as connection:
            waiting = store.waiting(connection, JobKind.REVIEW)
        counts = Counter(job.learner_id for job in waiting)
        return sorted(waiting, key=lambda job: (job.failures, counts[job.learner_id]))

    def _attempt(self, job: Job) -> bool:
        """Try to work on a job. Returns False if it is claimed elsewhere, fails or is stuck."""
        with self._database.claim(f"{job.kind} {job.subject}") as is_free:
            if not is_free:
                return False
            try:
                return self._do(job)
            except StorageError:
                raise
            except Exception as error:
                # The thread has to outlive a fault in one job, or no other would be done.
                is_bug = not isinstance(error, EngineError)
                _log.warning(
                    "The %s of %s failed: %s", job.kind, job.subject, error, exc_info=is_bug
                )
                with self._database.writing() as connection:
                    store.save_failures(connection, job, job.failures + 1)
                return False

    def _do(self, job: Job) -> bool:
        started = time.monotonic()
        with closing(self._doers[job.kind](job)) as steps:
            for progress in steps:
                if (
                    not self._may_go_on(job, progress, time.monotonic() - started)
                    or self._closing.is_set()
                ):
                    return True
        with self._database.writing() as connection:
            # One whose subject is damaged cannot be removed, and must not keep the thread busy.
            return store.remove(connection, job)

    def _may_go_on(self, job: Job, progress: float, seconds: float) -> bool:
        if job.kind == JobKind.REMAKE:
            # It is short and nobody watches it, so its progress is not worth a write.
            return not self._wake.is_set()
        with self._database.writing() as connection:
            is_wanted = store.save_progress(connection, job, progress)
        return is_wanted and (job.kind == JobKind.REVIEW or seconds < _CLOSER_LOOK_SECONDS)
