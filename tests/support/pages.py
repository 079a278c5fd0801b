"""Reads set-ups as JSON and prints their game pages, for the JavaScript tests."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from goldpoint.engine.sage import SageEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from goldpoint.web.play.game import game_page
from tests.support.boards import board
from tests.support.site import set_up

if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        EngineWorkers(SageEvaluator, 1) as engine,
        open_services(Path(folder), engine) as services,
    ):
        pages = {}
        for name, (own, other, roll) in json.load(sys.stdin).items():
            viewed = services.games.open(PERSONAL, set_up(services, board(own, other), roll))
            pages[name] = game_page(viewed).model_dump(mode="json")
    print(json.dumps(pages))
