"""This module reads a request's body within limits of size and speed."""

import asyncio
from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.types import Message, Receive

from goldpoint.web.http.errors import TurnedAwayError

KILOBYTE, MEGABYTE = 2**10, 2**20
MAX_BODY = 64 * KILOBYTE
_SILENT_SECONDS = 20
_GRACE_SECONDS, _SLOWEST_RATE = 120, 50 * KILOBYTE
"""A body has two minutes, and a second more for every `_SLOWEST_RATE` bytes that have come."""


async def with_body_read(request: Request) -> Receive:
    """Read a small body whole, and return the means for a route to receive it again."""
    body = b"".join([chunk async for chunk in arriving(request, MAX_BODY)])
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive_again


async def arriving(request: Request, limit: int) -> AsyncIterator[bytes]:
    """Yield the body's chunks. Raises `TurnedAwayError` once it is too large or too slow."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared[:20]) > limit:
        raise _too_large(limit)
    clock = asyncio.get_running_loop().time
    chunks, size, started = request.stream(), 0, clock()
    while True:
        deadline = started + _GRACE_SECONDS + size / _SLOWEST_RATE
        try:
            async with asyncio.timeout_at(min(deadline, clock() + _SILENT_SECONDS)):
                chunk = await anext(chunks, None)
        except TimeoutError:
            raise TurnedAwayError("too_slow.body") from None
        if chunk is None:
            return
        size += len(chunk)
        if size > limit:
            raise _too_large(limit)
        yield chunk


def _too_large(limit: int) -> TurnedAwayError:
    if limit >= MEGABYTE:
        return TurnedAwayError("too_large.megabytes", size=limit // MEGABYTE)
    return TurnedAwayError("too_large.kilobytes", size=limit // KILOBYTE)
