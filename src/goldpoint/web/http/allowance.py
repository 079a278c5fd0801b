"""How much each client of a shared site may ask for: over time, and at once."""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter

from goldpoint.services.errors import OverLimitError


class Allowance:
    """An amount that each client may spend in any stretch of so many seconds."""

    def __init__(self, amount: int, seconds: int) -> None:
        self._limit = RateLimitItemPerSecond(amount, seconds)
        self._limiter = SlidingWindowCounterRateLimiter(MemoryStorage())

    def spend(self, client: str, cost: int = 1) -> float:
        """Take `cost` and return 0; or take nothing, and return the seconds to wait."""
        if self._limiter.hit(self._limit, client, cost=cost):
            return 0
        return max(self._limiter.get_window_stats(self._limit, client).reset_time - time.time(), 1)

    def charge(self, client: str, cost: int) -> None:
        """Take what work that is already done has cost, or else all that is left."""
        if not self._limiter.hit(self._limit, client, cost=cost):
            left = self._limiter.get_window_stats(self._limit, client).remaining
            self._limiter.hit(self._limit, client, cost=left)


class Turns:
    """Serves a few of each client's requests at once, while a few more wait. For the event loop."""

    def __init__(self, served: int, waiting: int) -> None:
        self._served, self._most = served, served + waiting
        self._under_way = Counter[str]()
        self._places: dict[str, tuple[asyncio.Semaphore, threading.Lock]] = {}

    @asynccontextmanager
    async def turn(self, client: str) -> AsyncIterator[threading.Lock]:
        """Wait for one of the client's places, and yield a lock that their requests share.

        Raises `OverLimitError` if too many are waiting.
        """
        if self._under_way[client] >= self._most:
            raise OverLimitError("too_many_requests.at_once").lasting(1)
        self._under_way[client] += 1
        fresh = asyncio.Semaphore(self._served), threading.Lock()
        places, lock = self._places.setdefault(client, fresh)
        try:
            async with places:
                yield lock
        finally:
            self._under_way[client] -= 1
            if not self._under_way[client]:
                del self._under_way[client], self._places[client]
