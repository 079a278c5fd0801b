"""Import match files, and check that each decision has one verdict wherever it is shown.

python -m tools.check_verdicts FILE...
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.testclient import TestClient

from goldpoint.cli.review import print_review
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.tasks import Engine
from goldpoint.engine.workers import EngineWorkers
from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import Services, open_services
from goldpoint.web.app import create_app
from harness.site import stored_jobs
from harness.verdicts import disagreements


def check(path: Path, engine: Engine) -> tuple[list[str], int]:
    """List the verdicts that differ in one file, and count its decisions."""
    with TemporaryDirectory() as folder, open_services(Path(folder), engine) as services:
        with path.open("rb") as file:
            services.imports.add(PERSONAL, file, Side.WHITE)
        while any(not failures for _, failures in stored_jobs(services)):
            time.sleep(0.1)
        faults, count = disagreements(services, PERSONAL)
        return [*faults, *_of_the_command(path, engine, services)], count


def _of_the_command(path: Path, engine: Engine, services: Services) -> Iterator[str]:
    with redirect_stdout(StringIO()) as printed, redirect_stderr(StringIO()):
        print_review(path, True, engine)
    players = json.loads(printed.getvalue())["players"]
    plays = (choice for player in players for choice in player["choices"] if choice["roll"])
    with TestClient(create_app(services), base_url="http://localhost") as client:
        for choice in plays:
            asked = {
                "position": choice["position"],
                "roll": choice["roll"],
                "play": choice["played"],
            }
            reply = client.post("/api/v1/judge", json=asked).raise_for_status().json()
            if (reply["loss"], reply["grade"]) != (choice["loss"], choice["grade"]):
                yield f"judge gives {reply['loss']} for {choice}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    asked = differing = 0
    with EngineWorkers(NeuralEvaluator, 1) as engine:
        for path in parser.parse_args().files:
            faults, count = check(path, engine)
            print(f"{path.name}: {count} decisions", *faults, sep="\n  ", flush=True)
            asked, differing = asked + count, differing + len(faults)
    print(f"{differing} differences over {asked} decisions.")
    sys.exit(1 if differing or not asked else 0)


if __name__ == "__main__":
    main()
