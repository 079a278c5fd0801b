"""This module limits how much each client of a shared site may ask for over time."""

import threading
import time

from cachetools import FIFOCache

_CLIENTS_KEPT = 100_000


class Allowance:
    """An `Allowance` caps what each client spends in so many seconds. Any thread may use it."""

    def __init__(self, amount: int, seconds: int) -> None:
        self._amount, self._seconds = amount, seconds
        self._lock = threading.Lock()
        self._stretch = 0.0
        # What each client has spent in the present stretch of the clock, and in the one before.
        self._present, self._earlier = _new_ledger(), _new_ledger()

    def spend(self, client: str, cost: int = 1) -> float:
        """Take `cost` and return 0; or take nothing, and return the seconds to wait."""
        with self._lock:
            spent, left = self._account(client)
            if cost > left:
                return max(self._seconds - time.time() % self._seconds, 1)
            self._present[client] = spent + cost
        return 0

    def charge(self, client: str, cost: int) -> None:
        """Take the cost of work already done, or all that the client has left if that is less."""
        with self._lock:
            spent, left = self._account(client)
            self._present[client] = spent + min(cost, left)

    def _account(self, client: str) -> tuple[int, int]:
        """Find what a client has spent in this stretch of time, and what they have left.

        Spending in the previous stretch counts for less and less as this one passes.
        """
        stretch, elapsed = divmod(time.time(), self._seconds)
        if stretch != self._stretch:
            self._earlier = self._present if stretch == self._stretch + 1 else _new_ledger()
            self._stretch, self._present = stretch, _new_ledger()
        spent = self._present.get(client, 0)
        carried = int(self._earlier.get(client, 0) * (1 - elapsed / self._seconds))
        return spent, max(self._amount - carried - spent, 0)


def _new_ledger() -> FIFOCache[str, int]:
    return FIFOCache(_CLIENTS_KEPT)
