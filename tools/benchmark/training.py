"""This benchmark times a learner's pages after 20,000 puzzle answers and as many in the course."""

import json
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.store.times import microseconds
from harness.processes import new_client, serving
from tools.benchmark.figures import Figure, under
from tools.benchmark.history import played

_ATTEMPTS, _A_DAY, _VISITS = 20_000, 40, 10
_WARM_UP_SECONDS = 3
_PAGES = {
    "Today": ["/", "/train/next"],
    "Puzzles": ["/puzzles", "/puzzles/next", "/puzzles/next?theme=blitz"],
    "Learn and its drills": ["/learn", "/course/replies", "/course/count-pips", "/play"],
}


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name:
        backup = played(Path(name, "few")) | _long_practice()
        with serving(Path(name, "many")) as server, new_client(server.url) as client:
            client.post("/app/import", content=json.dumps(backup), timeout=300).raise_for_status()
            time.sleep(_WARM_UP_SECONDS)
            for title, paths in _PAGES.items():
                times = [_timed(client, "GET", path) for path in paths * _VISITS]
                yield under(
                    f"{title}, with 20,000 attempts", max(times), 200, "ms", "slowest visit"
                )
            times = []
            for seed in range(_VISITS):
                path = client.get("/puzzles/next").url.path
                answer = _any_answer(puzzles()[path.rpartition("/")[2]], Random(seed))
                time.sleep(1)
                times.append(_timed(client, "POST", f"/app{path}", answer))
            yield under("Marking a puzzle, with 20,000 attempts", max(times), 200, "ms", "slowest")


def _any_answer(puzzle: Puzzle, chance: Random) -> dict[str, object]:
    """Pick a random answer, which will seldom be one whose comment has been prepared."""
    if puzzle.roll is None:
        return {"kind": "choice", "choice": chance.randrange(2)}
    plays = legal_plays(puzzle.game.position, Roll.parse(puzzle.roll))
    return {"kind": "moves", "moves": chance.choice(plays).moves}


def _timed(client: Any, method: str, path: str, body: object = None) -> float:
    started = time.perf_counter()
    client.request(method, path, json=body).raise_for_status()
    return 1000 * (time.perf_counter() - started)


def _long_practice() -> dict[str, list[dict[str, object]]]:
    now, answers, days = datetime.now(UTC), [], {}
    for number, puzzle in enumerate(islice(cycle(puzzles().values()), _ATTEMPTS)):
        moment = now - timedelta(days=1 + (_ATTEMPTS - number) / _A_DAY)
        day = moment.date().isoformat()
        days[day] = {"day": day, "cards": 5, "puzzles": _A_DAY, "lessons": 1, "games": 1}
        ratings = {"puzzle_rating": puzzle.rating, "puzzle_doubt": 80, "rating": 1000, "doubt": 80}
        when = {"moment": microseconds(moment), "day": day}
        answers.append({"puzzle": puzzle.id, "is_right": number % 3 > 0, **when, **ratings})
    attempts = [
        {"id": number, "lesson": "count-pips", "exercise": str(number), "is_right": number % 3 > 0}
        for number in range(_ATTEMPTS)
    ]
    return {"puzzle_attempts": answers, "days": list(days.values()), "attempts": attempts}
