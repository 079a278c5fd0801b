"""A hundred learners on one shared server, each with the coach on."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

import httpx

from goldpoint.opponents.levels import LEVELS
from tests.support.player import Player, next_command
from tests.support.processes import Server, new_client, serving
from tools.benchmark.figures import Figure, p95, under

_LEARNERS, _TURN_SECONDS, _SECONDS = 100, 8, 480
"""Everyone starts a game at once, so it takes five minutes for those to reach their full size."""
_THOUGHT_SECONDS = 4
_MOST_GROWTH = 0.02


def measure() -> Iterator[Figure]:
    waits: list[float] = []
    errors: list[Exception] = []
    with (
        TemporaryDirectory() as folder,
        serving(Path(folder), "--shared") as server,
        ThreadPoolExecutor(_LEARNERS) as threads,
    ):
        start = time.monotonic()
        learners = [
            threads.submit(_learn, server.url, number, start, waits, errors)
            for number in range(_LEARNERS)
        ]
        memory = []
        for second in range(1, _SECONDS + 1):
            _sleep_until(start + second)
            memory.append(_megabytes(server))
        for learner in learners:
            learner.result()
        processes = server.process, *server.children()
        cores = sum(sum(each.cpu_times()[:2]) for each in processes) / _SECONDS

    turns = f"{len(errors)} in {len(waits):,} turns, using {cores:.2f} cores"
    yield Figure("100 learners: errors", turns, "none", not errors)
    detail = f"median {median(waits):.0f}"
    yield under("100 learners: Done to the verdict, p95", p95(waits), 500, "ms", detail)
    yield under("100 learners: peak memory of all processes", max(memory), 1000, "MB")
    minutes = [fmean(memory[start : start + 60]) for start in range(0, _SECONDS, 60)]
    yield Figure(
        "100 learners: memory, minute by minute",
        ", ".join(f"{each:.0f}" for each in minutes) + " MB",
        f"last within {_MOST_GROWTH:.0%} of the fifth",
        minutes[-1] <= (1 + _MOST_GROWTH) * minutes[4],
    )


def _learn(
    url: str, number: int, start: float, waits: list[float], errors: list[Exception]
) -> None:
    """The levels take equal shares, and each learner keeps to a beat of their own."""
    start += Random(number).uniform(0, _TURN_SECONDS)
    with new_client(url, limits=httpx.Limits(keepalive_expiry=60)) as client:
        player = Player(client, number, level=list(LEVELS)[number % len(LEVELS)])
        for due in range(0, _SECONDS - _TURN_SECONDS + 1, _TURN_SECONDS):
            _sleep_until(start + due)
            try:
                waits.append(_turn(player))
            except (httpx.HTTPError, AssertionError) as error:
                errors.append(error)


def _turn(player: Player) -> float:
    while not (player.view and player.view["graph"]):
        if not player.view or player.view["phase"] == "over":
            player.start()
        else:
            player.step()
    time.sleep(_THOUGHT_SECONDS)
    command, pressed = next_command(player.view, player.chance), time.perf_counter()
    player.send(command)
    verdict = player.hear()
    wait = time.perf_counter() - pressed
    assert verdict
    while player.is_waiting:
        player.step()
    return 1000 * wait


def _sleep_until(moment: float) -> None:
    time.sleep(max(moment - time.monotonic(), 0))


def _megabytes(server: Server) -> float:
    return float(sum(each.memory_info().rss for each in (server.process, *server.children()))) / 1e6
