"""Notices tell a match's pages at once that it has changed, and who has it open."""

import asyncio
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pydantic import BaseModel, ValidationError

from goldpoint.rules.position import Side
from goldpoint.store.database import Database

_CHANGE = "change"
"""This notice holds nothing of the game, which each page then reads with its own rights."""
_GRACE_SECONDS = 8
"""A page has this long to open its next stream, before its player counts as gone."""
_PARTING_SECONDS = 1
"""The grace is shorter for a page that has closed its stream, as one does when it is hidden."""


class _Here(BaseModel):
    """A page's stream sends this to tell the other pages that it is there."""

    stream: str
    side: Side | None
    seconds: float
    """The page counts as present for this many seconds."""
    asks: bool
    """If the notice asks, the players' streams answer with notices of their own."""


def announce(database: Database, match_id: str) -> None:
    """Tell a match's pages, on every server, of a change that has been committed."""
    database.notices.send(match_id, _CHANGE)


class Subscription:
    """A page listens to a match through this, for so many seconds, on the event loop."""

    def __init__(self, database: Database, match_id: str, seconds: float) -> None:
        self.ends = time.monotonic() + seconds
        self.has_changed = True
        """The flag starts true, since anything may have happened before the subscription began.
        Whoever reads the game clears it."""
        self._notices, self._match_id = database.notices, match_id
        self._name, self._woken = secrets.token_hex(8), asyncio.Event()
        self._side: Side | None = None
        self._present: dict[str, tuple[Side, float]] = {}

    @contextmanager
    def listening(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()

        def deliver(message: str | None) -> None:
            loop.call_soon_threadsafe(self._take, message)

        with self._notices.following(self._match_id, deliver):
            try:
                yield
            except (asyncio.CancelledError, GeneratorExit):
                self._part(_PARTING_SECONDS)
                raise
            self._part(_GRACE_SECONDS)

    def attend(self, side: Side | None) -> None:
        """Tell the other pages that a player, or else a watcher, is here, and ask who else is."""
        self._side = side
        self._say_here(asks=True)

    def present(self) -> list[Side]:
        """List the sides whose player has the match open."""
        now = time.monotonic()
        self._present = {name: each for name, each in self._present.items() if each[1] > now}
        sides = {side for side, _ in self._present.values()}
        return [side for side in Side if side in sides]

    def note_change(self, *_: object) -> None:
        """Mark the game as needing to be read again, and wake the stream."""
        self.has_changed = True
        self._woken.set()

    async def wait(self, until: float) -> None:
        """Wait for a change, for someone to come or go, or for the monotonic time `until`."""
        deadline = min(until, self.ends, *(leaves for _, leaves in self._present.values()))
        with suppress(TimeoutError):
            async with asyncio.timeout(deadline - time.monotonic()):
                await self._woken.wait()
        self._woken.clear()

    def _take(self, message: str | None) -> None:
        if message is None:
            # The line between servers was down, so anything may have been missed.
            self._say_here(asks=True)
        if message in (None, _CHANGE):
            self.note_change()
            return
        with suppress(ValidationError):
            self._hear(_Here.model_validate_json(message or ""))

    def _hear(self, here: _Here) -> None:
        if here.side:
            self._present[here.stream] = here.side, time.monotonic() + here.seconds
            self._woken.set()
        if here.asks and self._side and here.stream != self._name:
            self._say_here(asks=False)

    def _say_here(self, asks: bool) -> None:
        self._tell(self.ends - time.monotonic() + _GRACE_SECONDS, asks)

    def _part(self, seconds: float) -> None:
        if self._side:
            self._tell(seconds)
        self._side = None

    def _tell(self, seconds: float, asks: bool = False) -> None:
        here = _Here(stream=self._name, side=self._side, seconds=seconds, asks=asks)
        self._notices.send(self._match_id, here.model_dump_json())
