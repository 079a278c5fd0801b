from random import Random

import pytest

from goldpoint.engine.neural.boards import to_boards, to_positions, turned
from goldpoint.engine.neural.moves import all_plays
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.plays import legal_plays
from harness.boards import board, random_positions, scattered

AWKWARD = [
    board("4", "3 19x5"),
    board("3 2", "1 19x5"),
    board("bar 8x2", "19x2 20x2 21x2 22x2 23x2 24x2"),
    board("barx2 8x2", "19x2 20x2 21 22 23x2 24x2"),
    board("24 2x14", "13x2 1x2"),
    board("7 6x2", "1x2 2x2"),
]


def assert_as_the_rules(positions):
    results, turns = all_plays(to_boards(positions))
    found = [[] for _ in range(len(positions) * len(ROLLS))]
    for result, turn in zip(to_positions(turned(results)), turns.tolist(), strict=True):
        found[turn].append(result)
    assert turns.tolist() == sorted(turns.tolist())
    each_turn = ((position, roll) for position in positions for roll in ROLLS)
    for (position, roll), own in zip(each_turn, found, strict=True):
        legal = [play.result for play in legal_plays(position, roll)] or [position]
        assert sorted(own) == sorted(legal), (position, roll)


def test_last_checkers_closed_boards_and_the_larger_die():
    assert_as_the_rules(AWKWARD)


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.full) for n in (1, 2, 3))])
def test_every_roll_of_random_positions(seed):
    chance = Random(seed)
    assert_as_the_rules([*random_positions(60, seed), *(scattered(chance) for _ in range(120))])
