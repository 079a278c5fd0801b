from math import hypot, sqrt
from statistics import fmean, variance

import pytest

from goldpoint.coach.grading.closer_looks import CloserLook, Findings
from goldpoint.engine.protocol import CubeStart
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.stakes import Cube, Stakes
from harness.boards import board
from harness.sparring import engine, turns
from tests.engine.neural.test_bearoff import rolling_on, short_bear_offs

TABLE_ROUNDING = 0.0002


def test_short_bear_offs_come_within_three_errors_of_their_exact_values():
    for position in short_bear_offs(20, 3):
        look = CloserLook(Game(position, phase=Phase.ROLL, stakes=Stakes(Cube())), (), "rollout")
        found = Findings().adding(look.task(0)(engine()))
        for option, exact in enumerate((rolling_on(*position, 0), 2 * rolling_on(*position, -1))):
            value, error = found.equity(option)
            assert abs(value - exact) <= 3 * error + TABLE_ROUNDING


def test_two_options_with_the_same_games_cannot_be_told_apart():
    position = list(turns(0))[6].position
    one, other = (engine().roll_out(position, Stakes(), CubeStart.FREE, 1, 4) for _ in range(2))
    found = Findings().adding([one, other])
    assert found.equity(0).error > 0
    assert found.lead(0, 1) == pytest.approx((0, 0), abs=1e-6)
    assert not found.lead(0, 1).is_clear


@pytest.mark.full
def test_the_stated_error_is_the_spread_across_seeds():
    ratios = []
    for game in range(20):
        position = list(turns(game))[6].position
        runs = (
            engine().roll_out(position, Stakes(), CubeStart.FREE, seed, 12) for seed in range(6)
        )
        found = [Findings().adding([games]).equity(0) for games in runs]
        ratios.append(variance(each.value for each in found) / fmean(e.error**2 for e in found))
    # A hundred degrees of freedom fix the ratio to about 0.07.
    assert sqrt(fmean(ratios)) == pytest.approx(1, abs=0.2)


def test_a_rollout_to_the_end_needs_no_estimate_and_agrees_with_a_short_one():
    race = board("9x5 8x5 6x5", "16x5 17x5 19x5")
    short, full, again = (
        Findings().adding([engine().roll_out(race, Stakes(), CubeStart.FREE, 1, 12, turns)])
        for turns in (10, None, 200)
    )
    assert full == again != short
    errors = hypot(full.equity(0).error, short.equity(0).error)
    assert abs(full.equity(0).value - short.equity(0).value) < 3 * errors + 0.005
