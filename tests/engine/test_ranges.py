"""No figure from the engine is impossible for its board and stakes."""

import random
from dataclasses import replace

import pytest

from goldpoint.engine.protocol import Chances, CubeStart
from goldpoint.engine.ranges import equity_range, possible
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import OFF, START, Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.boards import board, random_game, random_positions, scattered
from harness.sparring import engine

HOPELESS = parse_id("XGID=-------------------DBBCCaA:1:1:1:00:0:0:0:0:10")
WINNING = board("6x3 5x3 4x3 3x3 2x3", "8x7 12x6 19x2")


def odd_game(seed):
    """Any stakes, on a freak board or one from any stage of a game."""
    chance = random.Random(seed)
    position = scattered(chance) if seed % 2 else chance.choice(random_positions(400))
    stakes = random_game(position, chance).movers_stakes
    stakes = chance.choice([stakes, stakes, Stakes(), replace(stakes, cube_limit=4)])
    return odd_game(seed + 1000) if position.is_over else Game(position, stakes=stakes)


def most_points(winner, loser, stakes):
    """Counted from the checkers, and not as the engine counts it."""
    backs = [max(place for place in range(26) if side[place]) for side in (winner, loser)]
    may_be_caught = backs[1] > 18 or sum(backs) > 25
    return stakes.points(1 if loser[OFF] else 3 if may_be_caught else 2) / stakes.points(1)


def assert_possible(chances, position, stakes):
    win, gammon, backgammon, lose_gammon, lose_backgammon, _ = chances
    own, other = position
    assert 0 <= backgammon <= gammon <= win <= 1
    assert 0 <= lose_backgammon <= lose_gammon <= 1 - win
    assert most_points(own, other, Stakes()) >= 1 + bool(gammon) + bool(backgammon)
    assert most_points(other, own, Stakes()) >= 1 + bool(lose_gammon) + bool(lose_backgammon)
    if chances.cubeful is not None:
        least, most = equity_range(position, stakes)
        assert least <= chances.cubeful <= most
        if not stakes.length:
            assert (-least, most) == (
                most_points(other, own, stakes),
                most_points(*position, stakes),
            )


@pytest.mark.parametrize("seed", range(120))
def test_every_search_gives_possible_figures(seed):
    game = odd_game(seed)
    position, stakes, depth = game.position, game.stakes, seed // 2 % 3
    for best in engine().rolls(position, stakes, min(depth, 1)).values():
        assert_possible(best.chances, best.result, stakes)
    assert_possible(engine().evaluate([position], depth, stakes)[0], position, stakes)
    if stakes.may_double(Side.WHITE):
        values = engine().cube(position, stakes, depth)
        assert_possible(values.chances._replace(cubeful=values.no_double), position, stakes)
        least, most = equity_range(position, stakes, is_taken=True)
        assert least <= values.double_take <= most


@pytest.mark.parametrize("seed", range(16))
def test_the_mean_of_a_rollout_is_held_to_what_is_possible(seed):
    game = odd_game(seed)
    games = engine().roll_out(game.position, game.stakes, CubeStart.FREE, seed, 3)
    mean = Chances(*(None if None in each else sum(each) / 3 for each in zip(*games, strict=True)))
    held = possible(mean, game.position, game.stakes)
    assert_possible(held, game.position, game.stakes)
    assert held.equity == pytest.approx(mean.equity, abs=0.05)


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_the_cube_is_worth_nothing_to_a_side_that_cannot_win(depth):
    results = [play.result for play in legal_plays(HOPELESS.position, Roll(2, 2))]
    for chances in engine().evaluate(results, depth, HOPELESS.movers_stakes):
        assert -3 <= chances.equity <= -2.9995


@pytest.mark.parametrize("cube", [Cube(2), Cube(1, Side.WHITE)])
def test_an_unturned_cube_of_any_kind_keeps_gammons_from_counting(cube):
    (chances,) = engine().evaluate([WINNING], 1, Stakes(cube, jacoby=True))
    assert chances.win_gammon > 0.2
    assert chances.equity == pytest.approx(1, abs=0.01)


def test_a_cube_at_its_limit_is_worth_nothing_to_its_owner():
    dead, live = (
        engine().evaluate([START], 2, Stakes(Cube(8, Side.WHITE), cube_limit=limit))[0]
        for limit in (8, 1024)
    )
    assert dead.equity == pytest.approx(dead.cubeless, abs=0.002)
    assert live.equity > live.cubeless + 0.1


def test_a_double_to_the_limit_leaves_the_taker_no_redouble():
    values = engine().cube(START, Stakes(Cube(512, Side.WHITE)), 2)
    assert values.double_take == pytest.approx(2 * values.chances.cubeless, abs=0.002)
