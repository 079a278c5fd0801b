"""What the pages of a shared match are told at once: that it has changed, and who is there."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from goldpoint.rules.position import Side
from goldpoint.store.database import Database
from goldpoint.store.notices import Notices

STREAM_SECONDS = 45
"""Then the page must ask again, which a sleeping phone or a watcher who is shut out does not."""
_GRACE_SECONDS = 8
"""For a page to ask again, before its player counts as gone."""
_ROLL_CALL_SECONDS = 0.5
"""For the other pages to answer a new one."""
_QUIET_SECONDS = 10
"""The longest silence, so that a page can tell when its line is dead."""


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Change(_Message):
    """It holds nothing of the game, which each page then reads with its own rights."""

    kind: Literal["change"] = "change"
    game: str | None = None
    seq: int | None = None
    """How far that game's log has come. None if the change is to something else."""


class Attendance(_Message):
    kind: Literal["attendance"] = "attendance"
    sides: list[Side]
    """Those whose player has the match open."""


class _Graded(_Message):
    """A change for every page but that side's, which ask for their own verdicts."""

    kind: Literal["graded"] = "graded"
    game: str
    side: Side


class _Here(_Message):
    """From one stream to the others."""

    kind: Literal["here"] = "here"
    stream: str
    side: Side | None
    seconds: float
    """For how long this holds."""
    asks: bool
    """Whether the players' streams are to answer in kind."""


Event = Annotated[Change | Attendance, Field(discriminator="kind")]
_Notice = Change | _Graded | _Here
_NOTICE = TypeAdapter[_Notice](Annotated[_Notice, Field(discriminator="kind")])


def announce(
    database: Database, match_id: str, game_id: str | None = None, seq: int | None = None
) -> None:
    """Tell a match's pages of a change that has been committed."""
    database.notices.send(match_id, Change(game=game_id, seq=seq).model_dump_json())


def announce_grade(database: Database, match_id: str, game_id: str, side: Side) -> None:
    """Tell the other pages of a stored verdict on a side's choice, and so of any pause."""
    database.notices.send(match_id, _Graded(game=game_id, side=side).model_dump_json())


class Stream:
    """One page's events. `side` is its player's, or None for a watcher."""

    def __init__(self, notices: Notices, match_id: str, side: Side | None) -> None:
        self._notices, self._match_id, self._side = notices, match_id, side
        self._name = secrets.token_hex(8)
        self._present: dict[str, tuple[Side, float]] = {}
        self._ends = 0.0

    async def events(self) -> AsyncIterator[Event]:
        """The first is a change, since anything may have happened before."""
        loop, inbox = asyncio.get_running_loop(), asyncio.Queue[str | None]()

        def deliver(message: str | None) -> None:
            loop.call_soon_threadsafe(inbox.put_nowait, message)

        self._ends = loop.time() + STREAM_SECONDS
        inbox.put_nowait(None)
        with self._notices.following(self._match_id, deliver):
            try:
                async for event in self._events_of(inbox):
                    yield event
            finally:
                if _now() < self._ends:
                    self._tell(0)

    async def _events_of(self, inbox: asyncio.Queue[str | None]) -> AsyncIterator[Event]:
        told, due = None, _now() + _ROLL_CALL_SECONDS
        while _now() < self._ends:
            change = None
            with suppress(TimeoutError):
                async with asyncio.timeout_at(min(due, self._ends)):
                    change = self._take(await inbox.get())
            if change:
                yield change
            present = self._attendance()
            if _now() >= due or (told and present != told):
                told, due = present, _now() + _QUIET_SECONDS
                yield present

    def _take(self, message: str | None) -> Change | None:
        if message is None:
            self._say_here(asks=True)
            return Change()
        try:
            notice = _NOTICE.validate_json(message)
        except ValidationError:
            return None
        if isinstance(notice, Change):
            return notice
        if isinstance(notice, _Graded):
            return None if notice.side is self._side else Change(game=notice.game)
        if notice.side:
            self._present[notice.stream] = notice.side, _now() + notice.seconds
        if notice.asks and self._side and notice.stream != self._name:
            self._say_here(asks=False)
        return None

    def _attendance(self) -> Attendance:
        self._present = {name: each for name, each in self._present.items() if each[1] > _now()}
        sides = {side for side, _ in self._present.values()}
        return Attendance(sides=[side for side in Side if side in sides])

    def _say_here(self, asks: bool) -> None:
        self._tell(self._ends - _now() + _GRACE_SECONDS, asks)

    def _tell(self, seconds: float, asks: bool = False) -> None:
        here = _Here(stream=self._name, side=self._side, seconds=seconds, asks=asks)
        self._notices.send(self._match_id, here.model_dump_json())


def _now() -> float:
    return asyncio.get_running_loop().time()
