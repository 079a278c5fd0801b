"""This benchmark times the start, from the command to the first answer of `/healthz`."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.processes import new_client, serving
from tools.benchmark.figures import Figure, under

_STARTS = 5


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        times = [seconds_to_ready(Path(folder, str(number))) for number in range(_STARTS)]
    yield under("Start to ready, with no data", max(times), 2, "s", f"slowest of {_STARTS}")


def seconds_to_ready(folder: Path) -> float:
    started = time.perf_counter()
    with serving(folder) as server, new_client(server.url) as client:
        client.get("/healthz").raise_for_status()
        return time.perf_counter() - started
