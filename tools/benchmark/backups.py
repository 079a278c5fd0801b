"""This benchmark restores and downloads 5,000 reviewed games while another learner plays."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from harness import postgres
from harness.backups import write_multiplied
from harness.player import Player
from harness.processes import Server, new_client, serving
from tools.benchmark.figures import Figure, under
from tools.benchmark.history import PLAYED, played

_GAMES = 5000
_THOUGHT_SECONDS = 0.3
_PATIENCE = 3600


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name, Path(name, "backup.json").open("w+b") as file:
        write_multiplied(played(Path(name, "few")), _GAMES // PLAYED, file)
        yield from _measure_on("SQLite", Path(name, "many"), file)
        if postgres.SETTING in os.environ:
            with postgres.fresh_database() as address:
                yield from _measure_on("PostgreSQL", address, file)


def _measure_on(kind: str, place: Path | str, file: IO[bytes]) -> Iterator[Figure]:
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    with serving(place, "--shared") as server, new_client(server.url, timeout=_PATIENCE) as owner:
        owner.post("/app/settings", json={}).raise_for_status()

        def restore() -> int:
            owner.post("/app/import", content=file).raise_for_status()
            return size

        def download() -> int:
            with owner.stream("GET", "/backup") as reply:
                return sum(map(len, reply.raise_for_status().iter_bytes()))

        yield from _beside_a_player(f"{kind}: restoring {_GAMES:,} games", server, restore)
        yield from _beside_a_player(f"{kind}: downloading them", server, download)


def _beside_a_player(title: str, server: Server, transfer: Callable[[], int]) -> Iterator[Figure]:
    waits, memory = [], []
    with new_client(server.url) as client, ThreadPoolExecutor(1) as thread:
        client.post("/app/settings", json={"coach_white": False, "coach_black": False})
        player = Player(client, mode="two_players").start()
        started, used = time.monotonic(), sum(server.process.cpu_times()[:2])
        running = thread.submit(transfer)
        while not running.done():
            if player.view["phase"] == "over":
                player.start()
            pressed = time.perf_counter()
            player.step()
            waits.append(1000 * (time.perf_counter() - pressed))
            memory.append(server.process.memory_info().rss / 1e6)
            time.sleep(_THOUGHT_SECONDS)
        seconds, used = time.monotonic() - started, sum(server.process.cpu_times()[:2]) - used
    detail = f"{running.result() / 1e6:.0f} MB in {seconds:.0f} s, {used:.0f} of processor time"
    yield under(f"{title}: peak memory of the web process", max(memory), 250, "MB", detail)
    detail = f"median {sorted(waits)[len(waits) // 2]:.0f}"
    yield under(f"{title}: another learner's slowest move", max(waits), 500, "ms", detail)
