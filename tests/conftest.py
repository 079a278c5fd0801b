import itertools
from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.tasks import RemoteEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.services.wiring import open_services
from goldpoint.web.app import create_app
from harness.postgres import fresh_database


@pytest.fixture(scope="session")
def engine():
    with EngineWorkers(NeuralEvaluator, 1) as workers:
        yield workers


@pytest.fixture(scope="session")
def evaluator(engine):
    return RemoteEvaluator(engine.submit)


@pytest.fixture
def backend():
    """Tests of storage override this with `both_backends`."""
    return "sqlite"


@pytest.fixture
def new_place(backend, tmp_path):
    """Makes empty data folders, or PostgreSQL databases."""
    with ExitStack() as stack:
        if backend == "postgres":
            yield lambda: stack.enter_context(fresh_database())
        else:
            folders = (tmp_path / f"data-{number}" for number in itertools.count())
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
