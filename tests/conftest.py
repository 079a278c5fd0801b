import asyncio
import itertools
import math
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import Engine, event

from goldpoint.services.wiring import open_services
from goldpoint.web.app import create_app
from harness.engines import InProcessEngine
from harness.postgres import fresh_database
from harness.remote import RemoteEvaluator

IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None
"""Where a data folder needs no disk, on a system that has such a place."""


@pytest.fixture(scope="session")
def engine():
    with closing(InProcessEngine()) as in_process:
        yield in_process


@pytest.fixture(scope="session", autouse=True)
def no_query_on_the_loop():
    """A query that is made on an event loop would hold up every other request."""

    def refuse(*_):
        with suppress(RuntimeError):
            is_the_tests_own = threading.current_thread() is threading.main_thread()
            assert is_the_tests_own or not asyncio.get_running_loop(), "It blocks the loop."

    event.listen(Engine, "engine_connect", refuse)


@pytest.fixture(scope="session")
def evaluator(engine):
    return RemoteEvaluator(engine.submit)


@pytest.fixture(autouse=True)
def past_the_five_ideas(request, monkeypatch):
    """Most tests are of all that the coach can say. Those marked `beginner` start as people do."""
    if request.node.get_closest_marker("beginner") is None:
        monkeypatch.setattr("goldpoint.services.play.viewed_game.is_beginner", lambda *_: False)


@pytest.fixture
def unchecked(monkeypatch):
    """No error is checked, so that a closer look has a false accusation to put right."""
    monkeypatch.setattr("goldpoint.coach.grading.assessment._LEAST_CHECKED", math.inf)


@pytest.fixture
def backend():
    """Tests of storage override this with `both_backends`."""
    return "sqlite"


@pytest.fixture
def new_place(backend):
    """Makes empty data folders, or PostgreSQL databases."""
    with ExitStack() as stack:
        if backend == "postgres":
            yield lambda: stack.enter_context(fresh_database())
        else:
            parent = Path(stack.enter_context(TemporaryDirectory(dir=IN_MEMORY)))
            folders = (parent / f"data-{number}" for number in itertools.count())
            yield lambda: next(folders)


@pytest.fixture
def place(new_place):
    return new_place()


@pytest.fixture
def services(place, engine):
    with open_services(place, engine) as opened:
        yield opened


@pytest.fixture
def new_client_of():
    return lambda services: TestClient(create_app(services), base_url="http://localhost")


@pytest.fixture
def client(services, new_client_of):
    with new_client_of(services) as opened:
        yield opened
