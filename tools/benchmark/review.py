"""This benchmark times `goldpoint review` and GNU Backgammon's analysis, from start to exit."""

import subprocess
import time
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from goldpoint.engine.machine import usable_cores
from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Cube, Stakes
from harness import gnubg
from harness.processes import COMMAND
from tools.benchmark.figures import Figure, ratio
from tools.benchmark.games import session

_MATCHES, _FEW_GAMES = 5, 5


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "match.mat")
        ours = theirs = 0.0
        for seed in range(_MATCHES):
            ours += _review(session(Stakes(Cube(), 7), f"match {seed}"), path) / _MATCHES
            theirs += gnubg.time_analysis(path, usable_cores()) / _MATCHES
        yield ratio("Reviewing a 7-point match", ours, theirs, 0.25, " s")

        games = list(islice(session(Stakes(Cube()), "session"), 10 * _FEW_GAMES))
        tenths = [games[start : start + _FEW_GAMES] for start in range(0, len(games), _FEW_GAMES)]
        few = sum(_review(tenth, path) for tenth in tenths) / len(tenths)
        yield ratio("Reviewing ten times the games", _review(games, path), few, 11, " s")


def _review(records: Iterable[Record], path: Path) -> float:
    path.write_text(format_mat(("Ann", "Bo"), list(records)))
    started = time.perf_counter()
    subprocess.run([*COMMAND, "review", str(path)], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started
