"""Work that blocks, such as a query or a long rendering, is run off the event loop."""

import time
from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from anyio import to_thread

from goldpoint.engine.clients import current_client

THREADS = 16
"""None of the threads waits for the engine, so a few serve every request."""

P = ParamSpec("P")
T = TypeVar("T")


async def in_thread(work: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T:
    """Run a function on the threads that FastAPI uses, at the present client's cost."""
    return await to_thread.run_sync(partial(charged(work), *arguments, **keywords))


def charged(work: Callable[P, T]) -> Callable[P, T]:
    """Wrap a function so that it waits for its client's other work, and costs them its time."""

    @wraps(work)
    def charging(*arguments: P.args, **keywords: P.kwargs) -> T:
        client = current_client.get()
        if client is None:
            return work(*arguments, **keywords)
        started = time.thread_time()
        try:
            with client.working:
                return work(*arguments, **keywords)
        finally:
            client.charge(time.thread_time() - started)

    return charging
