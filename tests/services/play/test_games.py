from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from goldpoint.rules.actions import Resigned
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Phase
from goldpoint.rules.position import START, Side
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play import dice
from goldpoint.services.play.resignation import fair_resignation
from goldpoint.services.play.table import Options
from goldpoint.services.wiring import open_services
from tests.support.boards import board
from tests.support.refusals import refused
from tests.support.site import set_up

POINT = [(8, 3), (6, 1)]


def test_a_restart_resumes_the_same_game_with_the_same_dice(place, engine):
    with open_services(place, engine) as services:
        game = services.games.start(PERSONAL, Options(mode="two_players"))
        before = services.games.roll(PERSONAL, game, 0).record
    with open_services(place, engine) as services:
        assert services.games.last_played(PERSONAL) == game
        assert services.games.table(PERSONAL, game).record == before


def test_dice_cannot_be_rolled_again(services):
    game = set_up(services, START, then=["31"])
    first = services.games.roll(PERSONAL, game, 0).record
    assert first.game.roll == Roll(3, 1)
    assert services.games.roll(PERSONAL, game, 0).record == first
    with refused(IllegalError, "must be played"):
        services.games.roll(PERSONAL, game, 1)


def test_of_racing_writes_one_counts(services):
    game = set_up(services, START, "31")
    plays = [POINT, [(24, 3), (24, 1)], [(13, 3), (10, 1)]] * 3
    with ThreadPoolExecutor(len(plays)) as threads:
        tables = list(threads.map(lambda play: services.games.move(PERSONAL, game, 0, play), plays))
    assert len({table.record for table in tables}) == 1
    assert len(tables[0].record.turns) == 1


def test_nobody_moves_out_of_turn(services):
    game = set_up(services, START, "31")
    with pytest.raises(IllegalError):
        services.games.let_computer_play(PERSONAL, game, 0)
    services.games.move(PERSONAL, game, 0, POINT)
    with pytest.raises(IllegalError, match="computer's turn"):
        services.games.roll(PERSONAL, game, 1)


def test_another_learners_game_is_not_found(services):
    with pytest.raises(NotFoundError):
        services.games.table("someone else", set_up(services))


def test_playing_again_carries_the_score_and_makes_one_game(services):
    game = set_up(services, board("1", "13x15"), "21")
    with pytest.raises(IllegalError):
        services.games.play_again(PERSONAL, game)
    services.games.move(PERSONAL, game, 0, [(1, 2)])
    following = services.games.play_again(PERSONAL, game)
    assert services.games.play_again(PERSONAL, game) == following
    fresh = services.games.table(PERSONAL, following).record.game
    assert (fresh.phase, fresh.score(Side.WHITE), fresh.score(Side.BLACK)) == (Phase.OPENING, 2, 0)


@pytest.mark.parametrize(
    ("position", "level"), [(START, 1), (board("13x15", "24x3"), 2), (board("22x15", "24x3"), 3)]
)
@pytest.mark.parametrize("roll", [None, "21"])
def test_resigning_does_not_dodge_a_gammon(services, position, roll, level):
    table = services.games.table(PERSONAL, set_up(services, position, roll))
    assert fair_resignation(table, services.advisor) == Resigned(Side.WHITE, level)


def test_a_verdict_is_kept_with_its_game(services):
    game = set_up(services, START, "31")
    table = services.games.move(PERSONAL, game, 0, [(24, 3), (21, 1)])
    verdict = services.coaching.subject(table, 0).verdict
    assert services.games.table(PERSONAL, game).verdicts == {0: verdict}


def test_every_throw_is_equally_likely():
    counts = Counter(dice.throw("a seed", number) for number in range(36_000))
    assert len(counts) == 36
    # The 99.9th percentile of chi-squared with 35 degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6


def test_each_game_has_its_own_secret_seed():
    assert len({dice.new_seed() for _ in range(100)}) == 100
