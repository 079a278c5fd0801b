"""A browser that follows a device link may have progress of its own to merge."""

import threading
from io import BytesIO

from goldpoint.services.errors import NotFoundError
from goldpoint.services.events import announce
from goldpoint.services.jobs import Jobs
from goldpoint.services.people.access import Access
from goldpoint.services.transfer.backups import Backups
from goldpoint.store.people import handover, learners
from goldpoint.store.play import agreements


class DeviceLinks:
    def __init__(self, access: Access, backups: Backups, jobs: Jobs) -> None:
        self._access, self._backups, self._jobs = access, backups, jobs
        # A second tap waits for the first, and then finds nothing left to merge.
        self._one_at_a_time = threading.Lock()

    def follow(self, code: str, token: str, is_merging: bool) -> str:
        """Let the browser that has `token` in by a link, and return its new token.

        Its own learner is merged into the link's, or else left behind. If a merge fails, nothing
        is lost: the old token still works, and following again completes it. Raises
        `SpentLinkError`.
        """
        with self._one_at_a_time:
            entry = self._access.follow_link(code, token)
            own = self._access.learner(token)
            if own and own != entry.learner:
                if is_merging:
                    self._merge(own, entry.learner, token)
                self._access.forget_browser(token)
        return entry.token

    def _merge(self, giver: str, taker: str, token: str) -> None:
        self._hand_over(giver, taker, token)
        self._backups.load(taker, BytesIO(self._backups.write(giver)), is_anothers=True)
        # Another tab may have begun a game meanwhile.
        self._hand_over(giver, taker, token)
        self._access.delete(giver)

    def _hand_over(self, giver: str, taker: str, token: str) -> None:
        """Move the matches themselves, since a backup's copy would lack the friend and the dice."""
        database = self._access.database
        with database.writing() as connection:
            present = {each: learners.lock(connection, each) for each in sorted((giver, taker))}
            if not present[taker]:
                raise NotFoundError("not_found.learner")
            shared = agreements.match_ids(connection, giver)
            handover.hand_over(connection, giver, taker)
            self._access.move_other_browsers(connection, giver, taker, token)
        self._jobs.wake()
        for match_id in shared:
            announce(database, match_id)
