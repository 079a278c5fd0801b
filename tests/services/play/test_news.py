"""News says that it is late, and does not keep the page waiting."""

import pytest

from goldpoint.rules.position import START
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from harness.engines import StalledEngine
from harness.processes import PATIENCE
from harness.site import set_up, sit_down


def test_an_engine_that_hangs_makes_news_late_until_it_answers(place, engine):
    stalled = StalledEngine(engine)
    with open_services(place, stalled) as services:
        sitting = sit_down(services, START, "31")
        sitting.move([(8, 3), (6, 1)])
        services.waiter.patience = 0.05
        for _ in range(3):
            (viewed, verdict), is_late = services.waiter.news(PERSONAL, sitting.id, judged=-1)
            assert (is_late, verdict, len(viewed.game.record.turns)) == (True, None, 1)
        services.waiter.patience = PATIENCE
        stalled.released.set()
        (_, verdict), is_late = services.waiter.news(PERSONAL, sitting.id, judged=-1)
        assert (is_late, verdict.examined.verdict.grade) == (False, "best")


def test_news_of_another_learners_game_is_not_found(services):
    with pytest.raises(NotFoundError):
        services.waiter.news("someone else", set_up(services), judged=-1)
