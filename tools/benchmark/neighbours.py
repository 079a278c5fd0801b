"""This benchmark times a learner's requests while another client asks for the costliest things."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx

from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.position import Position
from harness.player import Player
from harness.processes import new_client, serving
from tools.benchmark.figures import Figure, under

_SECONDS, _THREADS, _PAUSE_SECONDS = 18, 24, 0.2
_THOUGHT_SECONDS = 0.3
_SETTLING_SECONDS = 3

Demand = Callable[[httpx.Client, Random], object]


def _fifteen_blots(chance: Random) -> str:
    """Make the ID of a position in which a small double has thousands of plays."""
    points = chance.sample(range(3, 24), 15)
    return format_position_id(Position.of(dict.fromkeys(points, 1), {24: 2, 1: 13}))


def _huge_turn(client: httpx.Client, chance: Random) -> object:
    return client.post("/games", data={"position": _fifteen_blots(chance), "roll": "11"})


def _huge_hint(client: httpx.Client, chance: Random) -> object:
    return client.post("/api/v1/hint", json={"position": _fifteen_blots(chance), "roll": "11"})


def _huge_cube(client: httpx.Client, chance: Random) -> object:
    return client.post("/api/v1/cube", json={"position": f"{_fifteen_blots(chance)}:cAkAAAAAAAAA"})


def _junk_backup(client: httpx.Client, _: Random) -> object:
    junk = b'{"goldpoint_backup": 1, "games": [' + b"[]," * 10**7 + b"[]]}"
    return client.post("/app/import", content=junk)


_DEMANDS: dict[str, Demand] = {
    "turns with thousands of plays": _huge_turn,
    "hints on them": _huge_hint,
    "their cube actions": _huge_cube,
    "30 MB of junk as a backup": _junk_backup,
}


def measure() -> Iterator[Figure]:
    for title, demand in _DEMANDS.items():
        with TemporaryDirectory() as folder, serving(Path(folder), "--shared") as server:
            waits = _waits_beside(demand, server.url)
        title = f"A learner's slowest request, beside a client who asks for {title}"
        yield under(title, max(waits), 1000, "ms", f"of {len(waits)}")


def _waits_beside(demand: Demand, url: str) -> list[float]:
    # In this process, the greedy client's threads would hold up the learner's own clock.
    neighbour = get_context("spawn").Process(target=_be_greedy, args=(demand, url))
    waits = []
    with new_client(url) as own:
        player = Player(own, level=5).start().reach_own_dice()
        neighbour.start()
        time.sleep(_SETTLING_SECONDS)
        end = time.monotonic() + _SECONDS
        try:
            while time.monotonic() < end:
                started = time.perf_counter()
                player.start() if player.view["phase"] == "over" else player.step()
                waits.append(1000 * (time.perf_counter() - started))
                time.sleep(_THOUGHT_SECONDS)
            if not neighbour.is_alive():
                raise RuntimeError("The greedy client stopped early.")
        finally:
            neighbour.kill()
            neighbour.join()
    return waits


def _be_greedy(demand: Demand, url: str) -> None:
    with new_client(url, timeout=_SECONDS) as client, ThreadPoolExecutor(_THREADS) as threads:
        client.post("/games")
        time.sleep(_SETTLING_SECONDS)
        for seed in range(_THREADS):
            threads.submit(_keep_asking, demand, client, Random(seed))


def _keep_asking(demand: Demand, client: httpx.Client, chance: Random) -> None:
    while True:
        with suppress(httpx.TransportError):
            demand(client, chance)
        time.sleep(_PAUSE_SECONDS)
