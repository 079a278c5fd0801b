from datetime import UTC, datetime, timedelta

import pytest

from goldpoint.services.wiring import open_services


class SetClock:
    """It moves by a second each time that it is read."""

    def __init__(self):
        self.now = datetime(2026, 3, 10, 12, tzinfo=UTC)

    def __call__(self):
        self.now += timedelta(seconds=1)
        return self.now

    def move(self, **span):
        self.now += timedelta(**span)


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def services(place, engine, clock):
    with open_services(place, engine, clock=clock) as opened:
        yield opened
