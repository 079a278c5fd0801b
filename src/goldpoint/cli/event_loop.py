"""This module gives the server an event loop that survives a client dropping as it connects.

On Windows, Python's default loop closes the listening socket then (CPython issue 93821). Its
selector loop does not, but fails outright at 512 sockets, which a club's browsers can reach.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

_CLIENT_DROPPED = (64, 1236, 10053, 10054)
"""Windows gives these error numbers to a connection that was deleted, aborted or reset."""
_Connection = TypeVar("_Connection")


def accept_past_drops(
    accept: Callable[[socket.socket], Awaitable[_Connection]], listener: socket.socket
) -> asyncio.Future[_Connection]:
    """Accept the next client that is still there. Any other failure is passed on."""

    async def next_client() -> _Connection:
        while True:
            try:
                return await accept(listener)
            except OSError as error:
                if getattr(error, "winerror", None) not in _CLIENT_DROPPED:
                    raise

    return asyncio.ensure_future(next_client())


if sys.platform == "win32":
    LOOP = f"{__name__}:new_windows_loop"

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[object]:
            return accept_past_drops(super().accept, listener)

    def new_windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())

else:
    LOOP = "auto"
