"""How much each client of a shared site may ask for."""

import time

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter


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
