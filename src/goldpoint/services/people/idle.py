"""A shared site removes the learners who have stopped coming."""

import logging
import threading
from contextlib import suppress
from datetime import timedelta

from goldpoint.services.errors import StorageError
from goldpoint.services.people.access import SEEN_WITHIN, Access
from goldpoint.services.people.learners import PERSONAL
from goldpoint.store.people import learners

_BETWEEN_SWEEPS_SECONDS = 3600
_log = logging.getLogger(__name__)


class IdleSweeper:
    """The sweeper deletes all that an idle learner has, as they could themselves."""

    def __init__(self, access: Access, idle_for: timedelta) -> None:
        self._access, self._idle_for = access, idle_for
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_sweeping, name="idle", daemon=True)

    def start(self) -> None:
        """Sweep now, and every hour."""
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def sweep(self) -> int:
        """Remove the idle learners, and count them. One with no recorded visit is idle from now."""
        database, now, removed = self._access.database, self._access.clock(), 0
        since = now - self._idle_for - SEEN_WITHIN
        with database.writing() as connection:
            learners.date_the_unseen(connection, now)
            idle = [each for each in learners.unseen_since(connection, since) if each != PERSONAL]
        for learner in idle:
            if self._closing.is_set():
                break
            # A long sweep leaves time for someone to come back.
            with database.reading() as connection:
                is_still_idle = learners.is_unseen_since(connection, learner, since)
            if is_still_idle:
                self._access.delete(learner)
                removed += 1
        if removed:
            self._access.purge()
        return removed

    def _keep_sweeping(self) -> None:
        while not self._closing.is_set():
            with suppress(StorageError):
                if removed := self.sweep():
                    _log.warning("Idle learners removed: %d", removed)
            self._closing.wait(_BETWEEN_SWEEPS_SECONDS)
