"""Work is done on behalf of a client, so that a shared site can give each a fair share."""

from collections.abc import Callable
from contextvars import ContextVar
from threading import Lock
from typing import NamedTuple


class Client(NamedTuple):
    name: str
    charge: Callable[[float], None]
    """Calling `charge` counts some seconds of work against the client's share."""
    working: Lock
    """Only the thread that holds this lock works for the client. More would crowd out others."""


current_client = ContextVar[Client | None]("current_client", default=None)
"""The client is set for each request to a shared site. A task belongs to whoever submits it."""
