"""This benchmark times the pages of a full collection that 100 pupils have all answered."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from goldpoint.course.puzzles.library import puzzles
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.services.people.codes import new_token
from goldpoint.services.training.collections.rows import MOST_POSITIONS
from goldpoint.services.training.questions import Question
from goldpoint.services.wiring import Services, open_services
from goldpoint.store.collections import homework
from goldpoint.store.collections.homework import StoredAnswer
from harness.processes import new_client, serving
from tools.benchmark.figures import Figure, under

_PUPILS, _VISITS, _WARM_UP_SECONDS = 100, 10, 3


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as name:
        folder, cookie = Path(name), new_token()
        with EngineWorkers(NeuralEvaluator, 1) as engine, open_services(folder, engine) as services:
            collection_id, token = _set_and_answered(services, services.access.enrol(cookie))
        address = f"/collections/{collection_id}"
        paths = [address, f"{address}/results", f"{address}/results.csv", f"/homework/{token}"]
        with (
            serving(folder, "--shared") as server,
            new_client(server.url, cookies={"goldpoint": cookie}) as client,
        ):
            time.sleep(_WARM_UP_SECONDS)
            times = []
            for path in paths * _VISITS:
                started = time.perf_counter()
                client.get(path).raise_for_status()
                times.append(1000 * (time.perf_counter() - started))
        title = f"Homework of {MOST_POSITIONS} positions, with {_PUPILS} pupils"
        yield under(title, max(times), 200, "ms", "slowest visit")


def _set_and_answered(services: Services, teacher: str) -> tuple[str, str | None]:
    collection_id, chance = services.collections.create(teacher, "Homework"), Random(0)
    chosen = chance.sample([each for each in puzzles().values() if each.roll], MOST_POSITIONS)
    names = [
        services.collections.save(
            teacher, collection_id, Question(each.position, each.roll or ""), ""
        )
        for each in chosen
    ]
    services.classes.open_link(teacher, collection_id)
    token = services.collections.open(teacher, collection_id).collection.token
    for number in range(_PUPILS):
        services.homework.join(services.access.enrol(new_token()), str(token), f"Pupil {number}")
    with services.access.database.writing() as connection:
        answers = [
            StoredAnswer(pupil.id, name, puzzle.tempting, chance.random() < 0.6)._asdict()
            for pupil in homework.pupils_of(connection, collection_id)
            for name, puzzle in zip(names, chosen, strict=True)
        ]
        homework.add_answers(connection, collection_id, answers)
    return collection_id, token
