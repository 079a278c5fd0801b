"""The clock jumps ahead, and is put right again."""

import pytest

from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.options import NewMatch
from goldpoint.services.wiring import open_services
from harness.backups import load, saved
from harness.games import Sitting
from harness.history import listed_games
from harness.loop import awaited
from harness.site import Clock, reviewed
from tests.services.review.test_reviews import BEST, BLUNDER, BROKEN, finished


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def services(place, engine, clock):
    with open_services(place, engine, clock=clock) as opened:
        yield opened


def start(services):
    return services.matches.start(PERSONAL, NewMatch(mode="two_players"))


@pytest.mark.parametrize("jump", [400, -400])
def test_the_game_last_played_comes_first(client, services, clock, jump):
    games = []
    for clock.days_ahead in (0, jump, 0):
        games.append(start(services))
        assert client.get("/").url.path == f"/games/{games[-1]}"
    Sitting(services, games[0]).roll()
    assert client.get("/").url.path == f"/games/{games[0]}"
    listed = [game.id for game in listed_games(services)]
    assert listed == [games[0], games[2], games[1]]


def test_a_restored_game_from_the_future_is_not_the_last_played(services, clock, new_place, engine):
    clock.days_ahead = 400
    start(services)
    clock.days_ahead = 0
    last = start(services)
    with open_services(new_place(), engine) as fresh:
        load(fresh, saved(services))
        assert fresh.course.standing(PERSONAL).last_game == last


@pytest.mark.parametrize("is_answered", [False, True])
def test_a_card_from_the_future_is_due_at_once(services, clock, is_answered):
    clock.days_ahead = 400
    reviewed(services, finished(services, BLUNDER))
    name = services.mistakes.soonest(PERSONAL)[0]
    if is_answered:
        awaited(services.mistakes.answer(PERSONAL, name, BEST, None))
        clock.days_ahead -= 1 / 1440
        assert services.mistakes.counts(PERSONAL) == {BROKEN: (0, 1)}
    clock.days_ahead = 0
    assert services.mistakes.counts(PERSONAL) == {BROKEN: (1, 1)}
    assert services.mistakes.soonest(PERSONAL) == (name, 0)
    awaited(services.mistakes.answer(PERSONAL, name, BEST, None))
    assert 1 < services.mistakes.soonest(PERSONAL)[1] < 10
