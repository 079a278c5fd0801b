from random import Random
from statistics import fmean

import pytest

from goldpoint.opponents.computer import choose_play
from goldpoint.opponents.levels import GENTLEST, LEVELS
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import OFF
from goldpoint.services.play.options import NewMatch
from harness import gnubg
from harness.boards import board
from harness.sparring import engine, turns


def losses(level):
    for turn in (turn for game in range(8) for turn in turns(game)):
        play = choose_play(turn.position, turn.roll, level, engine(), Random(str(turn)))
        best, chosen = engine().evaluate([turn.ranked[0].result, play.result], 1)
        yield best.equity - chosen.equity


def test_a_new_player_meets_the_gentlest():
    assert NewMatch().level == GENTLEST


@pytest.mark.full
def test_each_weak_level_loses_less_than_the_last_and_nothing_absurd():
    weak = [level for level in LEVELS.values() if level.attention]
    found = [list(losses(level)) for level in weak]
    averages = list(map(fmean, found))
    assert averages == sorted(averages, reverse=True)
    assert all(max(each) <= level.alarm + 0.002 for level, each in zip(weak, found, strict=True))


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
@pytest.mark.parametrize(
    ("position", "roll", "off"),
    [
        (board("4 2", "1x2 20x5"), "42", 15),
        (board("6x3 5x3 4x3 3x2 2x2 1x2", "19x5 20x5 21x5"), "21", 2),
        (board("6x2 5x2 3x2 2", "19x5 20x5 21x5"), "32", 10),
    ],
)
def test_no_level_declines_a_win_or_fumbles_a_bear_off(level, position, roll, off):
    for seed in range(10):
        play = choose_play(position, Roll.parse(roll), level, engine(), Random(seed))
        assert play.result.own[OFF] == off


def test_the_gentlest_sees_a_direct_hit_more_often_than_one_that_takes_both_dice():
    def hit_rate(blot):
        position = board("24x2 13x5 8x3 6x5", f"1x2 12x4 {blot} 17x3 19x5")
        level = LEVELS[GENTLEST]
        plays = [choose_play(position, Roll(4, 2), level, engine(), Random(n)) for n in range(150)]
        return fmean(any(step.hit for step in play.steps) for play in plays)

    assert hit_rate(20) > hit_rate(18) + 0.15


@pytest.mark.full
def test_the_referee_agrees_on_the_opening_and_a_sure_win():
    start = board("24x2 13x5 8x3 6x5", "1x2 12x5 17x3 19x5")
    results = sorted(
        (play.result for play in legal_plays(start, Roll(3, 1))), key=lambda r: -r.own[5]
    )
    ending = [play.result for play in legal_plays(board("4 2", "24"), Roll(4, 2))]
    ending.sort(key=lambda result: result.points_won)
    best, poor, declined = gnubg.losses([results, results[::-1], ending])
    assert (best, poor > 0.15, declined) == (0, True, pytest.approx(2))
