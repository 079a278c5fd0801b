"""News brings what is ready, and does not keep the page waiting."""

import pytest

from goldpoint.engine.protocol import EngineError
from goldpoint.rules.position import START
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play import news
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.computer import ComputerPlayer
from goldpoint.services.wiring import open_services
from harness.engines import StalledEngine
from harness.games import Sitting
from harness.loop import awaited
from harness.site import set_up, sit_down
from tests.services.review.test_reviews import BLUNDER

BEST = [(8, 3), (6, 1)]


def next_news(events):
    async def heard():
        return await anext(event async for event in events if isinstance(event, news.News))

    return awaited(heard())


async def fail(*_):
    raise EngineError("unavailable.engine_died")


def test_an_engine_that_hangs_makes_news_late_until_it_answers(place, engine, monkeypatch):
    monkeypatch.setattr(news, "PATIENCE_SECONDS", 0.05)
    stalled = StalledEngine(engine)
    with open_services(place, stalled) as services:
        sitting = sit_down(services, START, "31")
        sitting.move(BEST)
        for _ in range(3):
            viewed, verdict, is_late = sitting.news()[-1]
            assert (is_late, verdict, len(viewed.game.record.turns)) == (True, None, 1)
        events = awaited(services.streams.open(PERSONAL, sitting.id, judged=-1))
        while not next_news(events).is_late:
            pass
        stalled.released.set()
        while not (heard := next_news(events)).verdict:
            pass
        assert (heard.is_late, heard.verdict.examined.verdict.grade) == (False, "best")
        awaited(events.aclose())


def test_a_verdict_comes_once_and_before_the_computers_play(services):
    sitting = sit_down(services, START, "31")
    sitting.move(BEST)
    heard = [(len(each.viewed.game.record.turns), each.verdict) for each in sitting.news()]
    assert [turns for turns, verdict in heard if verdict] == [1]
    assert heard[-1] == (2, None)


def test_a_verdict_does_not_wait_for_a_computer_that_has_failed(services, monkeypatch):
    monkeypatch.setattr(ComputerPlayer, "take_step", fail)
    sitting = sit_down(services, START, "31")
    sitting.move(BEST)
    *earlier, last = sitting.news()
    assert [each.verdict.examined.verdict.grade for each in earlier if each.verdict] == ["best"]
    assert (last.is_late, last.viewed.awaits_computer) == (True, True)


def test_the_computer_plays_on_though_a_verdict_keeps_failing(services, monkeypatch):
    monkeypatch.setattr(Coaching, "verdict", fail)
    monkeypatch.setattr(news, "_REST_SECONDS", 0)
    services.learners.change_settings(PERSONAL, {"pause": "never"})
    sitting = sit_down(services, START, "31")
    sitting.move(BEST)
    events = awaited(services.streams.open(PERSONAL, sitting.id, judged=-1))
    while len(next_news(events).viewed.game.record.turns) < 2:
        pass
    awaited(events.aclose())
    assert sitting.game.verdicts == {}


def test_a_nudge_that_is_overtaken_gives_way_to_the_verdict(services, monkeypatch):
    sitting, judging = sit_down(services, START, "31", mode="two_players"), Coaching.verdict
    occasions = []

    async def overtaken(coaching, viewed, seq):
        said = await judging(coaching, viewed, seq)
        occasions.append(said.occasion)
        await news.in_thread(coaching.log.waive, viewed.game, seq)
        return said

    sitting.move(BLUNDER)
    monkeypatch.setattr(Coaching, "verdict", overtaken)
    assert [each.verdict.occasion for each in sitting.news() if each.verdict] == ["verdict"]
    assert occasions == ["nudge", "verdict"]


def test_an_open_stream_tells_of_a_command_from_anywhere(services):
    sitting = sit_down(services, START, mode="two_players")
    events = awaited(services.streams.open(PERSONAL, sitting.id, judged=-1))
    assert next_news(events).viewed.game.record.seq == 0
    sitting.roll()
    assert next_news(events).viewed.game.revision == sitting.game.revision > 0
    services.history.delete(PERSONAL, sitting.id)
    with pytest.raises(NotFoundError):
        next_news(events)


def test_news_of_another_learners_game_is_not_found(services):
    with pytest.raises(NotFoundError):
        Sitting(services, set_up(services), "someone else").news()
