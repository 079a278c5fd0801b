"""On whose behalf work is done, so that a shared site can give each client a fair share."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Lock
from typing import NamedTuple


class Client(NamedTuple):
    name: str
    charge: Callable[[float], None]
    """Counts some seconds of work against their share."""
    working: Lock
    """Held by the one thread that works for them. More would crowd out other people's."""


current_client = ContextVar[Client | None]("current_client", default=None)
"""Set for each request to a shared site. A task belongs to the client who submits it."""
