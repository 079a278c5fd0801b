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
from goldpoint.services.play import dice, games
from goldpoint.services.play.options import NewMatch
from goldpoint.services.wiring import open_services
from harness.boards import board
from harness.games import Sitting
from harness.history import last_played
from harness.loop import awaited
from harness.refusals import refused
from harness.site import set_up

POINT = [(8, 3), (6, 1)]


def test_a_restart_resumes_the_same_game_with_the_same_dice(place, engine):
    with open_services(place, engine) as services:
        game = services.matches.start(PERSONAL, NewMatch(mode="two_players"))
        before = Sitting(services, game).roll()
    with open_services(place, engine) as services:
        assert last_played(services) == game
        assert Sitting(services, game).record == before


def test_dice_cannot_be_rolled_again(services):
    game = set_up(services, START, then=["31"])
    first = Sitting(services, game).roll()
    assert first.game.roll == Roll(3, 1)
    assert Sitting(services, game).roll(seq=0) == first
    with refused(IllegalError, "must be played"):
        Sitting(services, game).roll()


def test_of_racing_writes_one_counts(services):
    game = set_up(services, START, "31", mode="two_players")
    plays = [POINT, [(24, 3), (24, 1)], [(13, 3), (10, 1)]] * 3
    with ThreadPoolExecutor(len(plays)) as threads:
        records = list(threads.map(lambda play: Sitting(services, game).move(play, seq=0), plays))
    assert len(set(records)) == 1
    assert len(records[0].turns) == 1


def test_another_learners_game_is_not_found(services):
    with pytest.raises(NotFoundError):
        services.games.open("someone else", set_up(services))


def test_playing_again_carries_the_score_and_makes_one_game(services):
    game = set_up(services, board("1", "13x15"), "21")
    with pytest.raises(IllegalError):
        services.matches.play_again(PERSONAL, game)
    Sitting(services, game).move([(1, 2)])
    following = services.matches.play_again(PERSONAL, game)
    assert services.matches.play_again(PERSONAL, game) == following
    fresh = Sitting(services, following).record.game
    assert (fresh.phase, fresh.score(Side.WHITE), fresh.score(Side.BLACK)) == (Phase.OPENING, 2, 0)


@pytest.mark.parametrize(
    ("position", "level"), [(START, 1), (board("13x15", "24x3"), 2), (board("22x15", "24x3"), 3)]
)
@pytest.mark.parametrize("roll", [None, "21"])
def test_resigning_does_not_dodge_a_gammon(services, position, roll, level):
    terms = awaited(services.games.resignation_terms(PERSONAL, set_up(services, position, roll)))
    assert terms.fair == Resigned(Side.WHITE, level)


def test_a_verdict_is_kept_with_its_game(services):
    game = set_up(services, START, "31")
    Sitting(services, game).move([(24, 3), (21, 1)])
    verdict = Sitting(services, game).verdict(0).examined.verdict
    assert Sitting(services, game).game.verdicts == {0: verdict}


def test_every_throw_is_equally_likely():
    counts = Counter(dice.throw("a seed", number) for number in range(36_000))
    assert len(counts) == 36
    # The 99.9th percentile of chi-squared with 35 degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 66.6


def test_each_game_has_its_own_secret_seed():
    assert len({dice.new_seed() for _ in range(100)}) == 100


def test_a_game_at_the_limit_of_its_log_can_only_be_resigned(services, monkeypatch):
    monkeypatch.setattr(games, "MOST_ACTIONS", 3)
    sitting = Sitting(services, set_up(services, own_dice=True))
    for _ in range(3):
        sitting.roll((2, 2))
    with refused(IllegalError, "only be resigned"):
        sitting.roll((2, 2))
    assert sitting.resign().game.result
