"""Which cores a process runs on. Only Linux lets it choose, so elsewhere these do nothing."""

import os
import threading
from collections.abc import Collection
from contextlib import suppress


def allowed_cores() -> list[int]:
    """Empty if the system does not say."""
    return sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


def keep_to(cores: Collection[int]) -> None:
    """Run every thread of this process, and whatever they start, on these cores alone."""
    if not (cores and hasattr(os, "sched_setaffinity")):
        return
    for thread in threading.enumerate():
        # A thread may have just ended, and a sandbox may forbid the choice.
        with suppress(OSError):
            os.sched_setaffinity(thread.native_id or 0, cores)
