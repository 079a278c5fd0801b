"""On whose behalf work is done, so that a shared site can give each client a fair share."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from typing import NamedTuple


class Client(NamedTuple):
    name: str
    charge: Callable[[float], None]
    """Counts some seconds of work against their share."""
    computing: AbstractContextManager[object] = nullcontext()
    """A lock to hold for long work in this process, where several threads would starve the rest."""


current_client = ContextVar[Client | None]("current_client", default=None)
"""Set for each request to a shared site. A task belongs to the client who submits it."""
