"""This benchmark times the pages of a learner who has 2,000 reviewed games."""

import time
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from harness.backups import write_multiplied
from harness.player import Player
from harness.processes import new_client, serving, wait_until
from harness.site import stored_jobs
from tools.benchmark.figures import Figure, under
from tools.benchmark.start import seconds_to_ready

PLAYED, _COPIES, _VISITS = 10, 200, 10
_WARM_UP_SECONDS = 3


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name:
        folder, backup = Path(name, "many"), played(Path(name, "few"))
        with EngineWorkers(NeuralEvaluator, 1) as engine, open_services(folder, engine) as services:
            services.backups.load(PERSONAL, write_multiplied(backup, _COPIES, BytesIO()))
            while stored_jobs(services):
                time.sleep(1)
        yield under("Start to ready, with 2,000 games", seconds_to_ready(folder), 2, "s")
        game = f"/games/{backup['games'][0]['id']}x0"
        match = f"/matches/{backup['games'][0]['match_id']}x0"
        pages = {
            "Finding matches and mistakes": [
                "/review?result=won",
                "/review?name=nobody",
                "/review/mistakes",
                "/review/mistakes?sort=principle&page=5",
                "/review/mistakes?sort=cost&plan=race",
            ],
            "A report and a game's study": [match, f"{game}/study"],
            "History and progress": ["/review", "/review?page=99"],
            "The profile and a leak": ["/profile", "/profile?length=0", "/leaks/too-loose/next"],
            "Drills": ["/mistakes", "/mistakes?idea=shots", "/train", "/course/book"],
            "A game, its review and its dice": ["/", f"{game}/review", f"{game}/dice"],
        }
        with serving(folder) as server, new_client(server.url) as client:
            time.sleep(_WARM_UP_SECONDS)
            for title, paths in pages.items():
                times = []
                for path in paths * _VISITS:
                    started = time.perf_counter()
                    client.get(path).raise_for_status()
                    times.append(1000 * (time.perf_counter() - started))
                yield under(f"{title}, with 2,000 games", max(times), 200, "ms", "slowest visit")


def played(folder: Path) -> dict[str, Any]:
    """Play a few games at random, which leaves many mistakes to drill, and return their backup."""
    with serving(folder) as server, new_client(server.url) as client:
        players = [Player(client, seed).start() for seed in range(PLAYED)]
        for player in players:
            while player.view["phase"] != "over":
                player.step()
        wait_until(lambda: all(client.get(f"{p.path}/review").json()["is_done"] for p in players))
        return dict(client.get("/backup").json())
