"""Work is done on behalf of a client, so that a shared site can give each a fair share."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Lock
from typing import NamedTuple


class Client(NamedTuple):
    name: str
    charge: Callable[[float], None]
    """This counts some seconds of work against the client's share."""
    working: Lock
    """The one thread that works for the client holds this. More would crowd out other clients."""


current_client = ContextVar[Client | None]("current_client", default=None)
"""Set for each request to a shared site. A task belongs to the client who submits it."""
