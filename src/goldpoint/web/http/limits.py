"""This module sets how much may be asked of a server, and by each client of a shared site.

A router names the lane that its routes are in.
"""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from threading import Lock
from typing import NamedTuple

from goldpoint.engine.clients import Client, current_client
from goldpoint.services.errors import OverLimitError
from goldpoint.web.http.allowance import Allowance
from goldpoint.web.http.errors import TurnedAwayError

WORK_SECONDS = 30
"""A client may use this much of the server's and the engine's time in any minute. Brisk play takes
about five seconds."""
_COST_OF_WRITING = 4
"""A request that writes costs as much as this many requests that only read."""


class Share(NamedTuple):
    """A `Share` says how many of a client's requests are served at once, and how many may wait."""

    served: int
    waiting: int = 0


@dataclass(eq=False)
class Lane:
    """A `Lane` limits how many requests of one kind may be under way."""

    on_the_server: int
    of_a_learner: Share
    of_an_address: Share
    """This share is for those who are not yet learners. An address may stand for several people."""
    is_for_files: bool = False
    """A file rightly takes long, so its route reads the body itself and is charged no time."""


REQUESTS = Lane(64, Share(4, waiting=12), Share(4, waiting=12))
FILES = Lane(32, Share(1, waiting=3), Share(4), is_for_files=True)
STREAMS = Lane(500, Share(8), Share(50))


class Limits:
    """`Limits` keeps the counts of one server process. Only the event loop may use it."""

    def __init__(self) -> None:
        self._requests = Allowance(200 * _COST_OF_WRITING, seconds=50)
        self._milliseconds = Allowance(WORK_SECONDS * 1000, seconds=60)
        self._newcomers = Allowance(200, seconds=200 * 60)
        self._under_way = Counter[object]()
        self._places: dict[object, tuple[asyncio.Semaphore, Lock]] = {}

    @contextmanager
    def place_on_the_server(self, lane: Lane) -> Iterator[None]:
        """Hold one of a lane's places. Raises `TurnedAwayError` if none is free."""
        if self._under_way[lane] >= lane.on_the_server:
            raise TurnedAwayError("busy.server")
        with self._counting(lane):
            yield

    @asynccontextmanager
    async def turn_of(
        self, client: str, lane: Lane, is_a_learner: bool, is_write: bool
    ) -> AsyncIterator[None]:
        """Serve a request in its client's turn. Raises `OverLimitError` if they ask too much."""
        cost = _COST_OF_WRITING if is_write else 1
        if wait := self._requests.spend(client, cost) or self._milliseconds.spend(client):
            raise OverLimitError("too_many_requests.requests").lasting(wait)
        key, share = (lane, client), lane.of_a_learner if is_a_learner else lane.of_an_address
        if self._under_way[key] >= share.served + share.waiting:
            raise OverLimitError("too_many_requests.at_once").lasting(1)
        places, working = self._places.setdefault(key, (asyncio.Semaphore(share.served), Lock()))
        if not lane.is_for_files:
            current_client.set(Client(client, partial(self._charge, client), working))
        with self._counting(key):
            async with places:
                yield

    def admit_newcomer(self, address: str) -> None:
        """Count a new learner. Raises `OverLimitError` if their address has made too many."""
        if wait := self._newcomers.spend(address):
            raise OverLimitError("too_many_requests.newcomers").lasting(wait)

    def _charge(self, client: str, seconds: float) -> None:
        self._milliseconds.charge(client, math.ceil(seconds * 1000))

    @contextmanager
    def _counting(self, key: object) -> Iterator[None]:
        self._under_way[key] += 1
        try:
            yield
        finally:
            self._under_way[key] -= 1
            if not self._under_way[key]:
                del self._under_way[key]
                self._places.pop(key, None)
