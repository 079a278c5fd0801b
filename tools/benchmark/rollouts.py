"""This benchmark times a rollout of two plays, and a live game's verdicts while it runs."""

import re
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from goldpoint.coach.grading.closer_looks import WANTED_ERROR
from goldpoint.formats.ids.gnubg import format_position_id
from harness.player import Player, next_command
from harness.processes import new_client, serving
from harness.sparring import turns
from tools.benchmark.figures import Figure, p95, under

_POSITIONS, _TURN = 3, 8
_WARM_UP_SECONDS, _THOUGHT_SECONDS, _PATIENCE_SECONDS = 3, 1, 90
_STAKES = {"without the cube": {"cube": 0}, "for money": {"cube": 1}}


def measure() -> Iterator[Figure]:
    waits: list[float] = []
    with (
        TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        new_client(server.url) as client,
    ):
        time.sleep(_WARM_UP_SECONDS)
        verdicts = _verdict_waits(client)
        for title, stakes in _STAKES.items():
            seconds = []
            for seed in range(_POSITIONS):
                asked = {"set_up": _set_up(client, seed) | stakes, "method": "rollout"}
                reply = client.post("/app/closer-looks", json=asked | {"origin": None})
                path = f"/app/closer-looks/{reply.raise_for_status().json()['id']}"
                started = time.perf_counter()
                while time.perf_counter() < started + _PATIENCE_SECONDS and not _has_settled(
                    client, path
                ):
                    waits.append(next(verdicts))
                seconds.append(time.perf_counter() - started)
            title = f"A rollout {title}, to an error of {WANTED_ERROR}"
            yield under(title, max(seconds), 60, "s", f"slowest; median {median(seconds):.0f}")
    yield under("A live game's verdicts meanwhile, p95", p95(waits), 200, "ms", f"of {len(waits)}")


def _set_up(client: httpx.Client, seed: int) -> dict[str, Any]:
    turn = list(turns(seed))[_TURN]
    query = {"position": format_position_id(turn.position), "roll": str(turn.roll)}
    return dict(client.get("/app/analysis", params=query).raise_for_status().json())


def _has_settled(client: httpx.Client, path: str) -> bool:
    view = client.get(path).json()
    errors = [float(error) for error in re.findall(r"±([\d.]+)", view["html"])]
    return not view["is_running"] or bool(errors and max(errors) <= WANTED_ERROR)


def _verdict_waits(client: httpx.Client) -> Iterator[float]:
    """Yield the milliseconds from each random play to its verdict."""
    for seed in count():
        player = Player(client, seed, level=5).start()
        while player.view["phase"] != "over":
            if not player.view["graph"] or len(player.view["graph"]["nodes"][0]["edges"]) < 2:
                player.step()
                continue
            time.sleep(_THOUGHT_SECONDS)
            started = time.perf_counter()
            player.send(next_command(player.view, player.chance))
            while player.view["awaits_server"] and not player.hear():
                pass
            yield 1000 * (time.perf_counter() - started)
