"""This module counts how many engine processes the machine can run at once."""

import os
from contextlib import suppress
from pathlib import Path

import psutil

_BYTES_FOR_EACH = 400_000_000
"""A process is allotted twice what it may take, so that the engine leaves half the memory alone."""
_CONTAINERS_MEMORY = Path("/sys/fs/cgroup/memory.max")


def usable_cores() -> int:
    """Count the cores that this program may use, as far as there is memory for a process each."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, processes_that_fit())


def processes_that_fit() -> int:
    """Count the engine processes that the machine, or the container, has memory for."""
    memory: int = psutil.virtual_memory().total
    with suppress(OSError, ValueError):
        memory = min(memory, int(_CONTAINERS_MEMORY.read_text()))
    return max(memory // _BYTES_FOR_EACH, 1)
