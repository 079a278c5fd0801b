import pytest
from fastapi.testclient import TestClient

from goldpoint.engine.workers import EngineWorkers
from goldpoint.services.suite import open_services
from goldpoint.web.app import create_app


@pytest.fixture(scope="session")
def engine():
    with EngineWorkers(1) as workers:
        yield workers


@pytest.fixture
def services(tmp_path, engine):
    with open_services(tmp_path, engine) as opened:
        yield opened


@pytest.fixture
def client(services):
    with TestClient(create_app(services), base_url="http://localhost") as opened:
        yield opened
