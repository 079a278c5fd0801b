"""News brings what is ready, and does not keep the page waiting."""

from concurrent.futures import Future

import pytest

from goldpoint.engine.protocol import EngineError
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


@pytest.mark.parametrize(("fate", "turns"), [("made", 2), ("under way", 1), ("failed", 1)])
def test_a_verdict_brings_the_computers_play_only_if_that_is_made(
    services, monkeypatch, fate, turns
):
    sitting, step = sit_down(services, START, "31"), Future()
    with monkeypatch.context() as patched:
        patched.setattr(services.games.computer, "prompt", lambda *_: step)
        sitting.move([(8, 3), (6, 1)])
        asked_from = sitting.viewed
    answered = sitting.settled().game.record
    if fate == "made":
        step.set_result(answered)
    elif fate == "failed":
        step.set_exception(EngineError("unavailable.engine_died"))
    monkeypatch.setattr(services.games.computer, "prompt", lambda *_: step)
    viewed, verdict = services.games.news(asked_from, judged=-1)
    assert verdict.examined.verdict.grade == "best"
    assert (len(viewed.game.record.turns), viewed.awaits_computer) == (turns, turns == 1)


def test_news_of_another_learners_game_is_not_found(services):
    with pytest.raises(NotFoundError):
        services.waiter.news("someone else", set_up(services), judged=-1)
