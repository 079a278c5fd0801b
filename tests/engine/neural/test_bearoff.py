"""The tables, against a plain search that uses only the rules."""

from functools import cache
from random import Random

import numpy as np
import pytest

from goldpoint.engine.bearoff_tables import CHANCE_UNITS, EQUITY_UNITS
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.boards import board
from harness.sparring import engine
from tools import bearoff_tables


@cache
def results(own, roll):
    return [play.result.own for play in legal_plays(Position(own, board("1", "24").other), roll)]


@cache
def rolling_on(own, other, owner):
    """The money equity of the side on roll. `owner` is 1 for it, -1, 0 for centred, or None."""
    theirs = owner and -owner
    return sum(
        roll.ways
        / 36
        * max(1 if left[0] == 15 else -best(other, left, theirs) for left in results(own, roll))
        for roll in ROLLS
    )


def best(own, other, owner):
    if owner not in (0, 1):
        return rolling_on(own, other, owner)
    return max(rolling_on(own, other, owner), min(2 * rolling_on(own, other, -1), 1))


def short_bear_offs(count, most):
    chance = Random(most)
    for _ in range(count):
        sides = (chance.choices(range(1, 7), k=chance.randint(1, most)) for _ in range(2))
        yield Position.of(*({point: side.count(point) for point in side} for side in sides))


@pytest.mark.parametrize("depth", [1, 3])
@pytest.mark.parametrize(("count", "most"), [(12, 3), pytest.param(6, 4, marks=pytest.mark.full)])
def test_a_short_bear_off_has_its_exact_cube_values(count, most, depth):
    for position in short_bear_offs(count, most):
        for owner, cube in ((0, Cube()), (1, Cube(2, Side.WHITE))):
            found = engine().cube(position, Stakes(cube), depth)
            exact = rolling_on(*position, owner), 2 * rolling_on(*position, -1)
            assert (found.no_double, found.double_take) == pytest.approx(exact, abs=0.0002)
        assert found.chances.cubeless == pytest.approx(rolling_on(*position, None), abs=0.002)


def test_the_exact_values_reach_to_six_checkers_a_side():
    position = board("3 2x2 1x3", "22 23x3 24x2")
    found = engine().cube(position, Stakes(Cube()), 1)
    exact = rolling_on(*position, 0), 2 * rolling_on(*position, -1)
    assert (found.no_double, found.double_take) == pytest.approx(exact, abs=0.0002)


def test_a_long_bear_off_of_aces_is_a_matter_of_doubles():
    # Eight aces take four rolls, less one for each double among those that count.
    def rolls_needed(checkers):
        if checkers <= 0:
            return np.eye(9)[0]
        return np.roll(rolls_needed(checkers - 4) / 6 + rolls_needed(checkers - 2) * 5 / 6, 1)

    on_roll, waiting = rolls_needed(10), rolls_needed(8)
    exact = sum(on_roll[n] * waiting[n:].sum() for n in range(9))
    (chances,) = engine().evaluate([board("1x8", "24x10")], 1)
    assert chances.win == pytest.approx(1 - exact, abs=0.0001)


def test_a_gammon_with_everyone_home_is_exact():
    # From the 6 point a checker comes off with 17 rolls, and the mover then ends the game.
    (chances,) = engine().evaluate([board("1", "19x15")], 1)
    assert (chances.win, chances.win_gammon) == pytest.approx((1, 19 / 36), abs=0.0001)
    (chances,) = engine().evaluate([board("6x15", "24")], 1)
    assert (chances.win, chances.lose_gammon) == pytest.approx((0, 1), abs=0.0001)


@pytest.mark.full
def test_the_tool_makes_the_tables_that_are_shipped(tmp_path, monkeypatch):
    shipped = np.load(bearoff_tables.TABLES)
    monkeypatch.setattr(bearoff_tables, "TABLES", tmp_path / "bearoff.npz")
    bearoff_tables.main()
    made = np.load(bearoff_tables.TABLES)
    for name, units in (
        ("last_off", CHANCE_UNITS),
        ("first_off", CHANCE_UNITS),
        ("equities", EQUITY_UNITS),
    ):
        assert np.abs(made[name] / units - shipped[name] / units).max() < 0.0001
