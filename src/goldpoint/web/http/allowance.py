"""How much each client of a shared site may ask for."""

import time
from collections import OrderedDict
from collections.abc import Callable

from goldpoint.services.errors import OverLimitError

_CLIENTS_KEPT = 50_000


class Allowance:
    """A token bucket for each client. Only the event loop's thread may use it."""

    def __init__(
        self,
        at_once: float,
        per_second: float,
        refusal: str,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._at_once, self._per_second = at_once, per_second
        self._refusal, self._clock = refusal, clock
        self._full_at = OrderedDict[str, float]()

    def spend(self, client: str, cost: float = 1) -> None:
        """Raises `OverLimitError`, and spends nothing, if the client has too little left."""
        now = self._clock()
        full_at = max(self._full_at.get(client, now), now) + cost / self._per_second
        if (wait := full_at - now - self._at_once / self._per_second) > 0:
            raise OverLimitError(self._refusal, wait)
        self._full_at[client] = full_at
        self._full_at.move_to_end(client)
        if len(self._full_at) > _CLIENTS_KEPT:
            self._full_at.popitem(last=False)
