"""This module runs a coroutine for a test, whose own thread may hold Playwright's loop."""

import atexit
from contextlib import ExitStack
from functools import cache

from anyio.from_thread import start_blocking_portal


def awaited(coroutine):
    """Run a coroutine on the one loop that tests share, and return its result."""
    return _portal().call(lambda: coroutine)


@cache
def _portal():
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(start_blocking_portal())
