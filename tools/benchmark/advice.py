"""This benchmark sets the processor time of the API's advice beside GNU Backgammon's at 2-ply."""

import time
from collections.abc import Iterable, Iterator
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

from goldpoint.formats.ids.gnubg import format_gnubg_id, format_position_id
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import has_choice
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from harness import gnubg
from harness.processes import Server, new_client, serving
from tools.benchmark.figures import Figure, ratio, under
from tools.benchmark.games import session

_DECISIONS, _BATCH = 600, 100
_SETTLING_SECONDS = 5
_FREAK = "XGID=faaAAAAAAAAaAaAaAaAaAaAaA-:0:0:1:00:0:0:0:0:10"


def measure() -> Iterator[Figure]:
    matches = (record for n in count() for record in session(Stakes(Cube(), 7), f"advice {n}"))
    kinds = (
        ("without the cube", session(NO_CUBE, "advice"), 0.15),
        ("at match scores", matches, 0.1),
    )
    with (
        TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        new_client(server.url) as client,
    ):
        # The second worker and the templates load just after the start, and are no part of advice.
        time.sleep(_SETTLING_SECONDS)
        for title, records, target in kinds:
            decisions, ours, theirs = _decisions(records), 0.0, 0.0
            # Taking turns spreads any change in the machine's speed over both.
            for _ in range(_DECISIONS // _BATCH):
                batch = list(islice(decisions, _BATCH))
                ours += _hint_seconds(server, client, batch)
                theirs += gnubg.time_advice(batch)
            per_decision = 1000 / _DECISIONS
            yield ratio(
                f"Advice {title}", ours * per_decision, theirs * per_decision, target, " ms"
            )
        reply = client.post("/api/v1/cube", json={"position": _FREAK}).raise_for_status()
        yield under(
            "A cube action where 1-1 has 2,220 plays", reply.elapsed.total_seconds(), 3, "s"
        )
        peak = max(map(_peak_megabytes, server.workers()))
        yield under("A worker's peak memory", peak, 200, "MB")


def _decisions(records: Iterable[Record]) -> Iterator[Game]:
    for turn in (turn for record in records for turn in record.turns):
        if has_choice(turn.position, turn.roll):
            yield Game(turn.position, phase=Phase.MOVE, roll=turn.roll, stakes=turn.stakes)


def _hint_seconds(server: Server, client: httpx.Client, games: list[Game]) -> float:
    """Measure the processor time of hints, in the web process and its workers together."""

    def used() -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in (server.process, *server.workers())))

    before = used()
    for game in games:
        position = format_gnubg_id(game) if game.stakes.cube else format_position_id(game.position)
        request = {"position": position, "roll": str(game.roll)}
        client.post("/api/v1/hint", json=request).raise_for_status()
    return used() - before


def _peak_megabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000
