"""This module samples boards of every kind that a search meets, to fit the rounding to."""

import random

import numpy as np

from goldpoint.engine.neural.boards import Boards, is_lost, to_boards, turned
from goldpoint.engine.neural.cube_models import cubeless_equity
from goldpoint.engine.neural.moves import plays_of_rolls
from goldpoint.engine.neural.networks import Network
from goldpoint.engine.neural.rollouts import THROWS
from goldpoint.rules.position import START
from harness.boards import scattered

_GAMES, _SCATTERED = 400, 3000
_CARELESSNESS = (0.0, 0.0, 0.02, 0.05, 0.1, 0.3, 3.0)
"""A game's players misjudge each play by about this much equity. Each game draws one value."""


def sample_boards(network: Network, seed: int = 0) -> Boards:
    """Collect the boards of games that the network plays, well and badly, and some freaks."""
    chance, dice = random.Random(seed), np.random.default_rng(seed)
    freaks = to_boards([scattered(chance) for _ in range(_SCATTERED)])
    found = [freaks[~is_lost(freaks) & ~is_lost(turned(freaks))]]
    boards, errors = to_boards([START] * _GAMES), dice.choice(_CARELESSNESS, _GAMES)
    while len(boards):
        found.append(boards)
        results, turns = plays_of_rolls(boards, dice.choice(THROWS, len(boards)))
        games = np.unique(turns, return_inverse=True)[1]
        felt = dice.normal(cubeless_equity(network.estimate(results).chances), errors[games])
        boards = results[np.lexsort((felt, games))[np.searchsorted(games, range(len(boards)))]]
        errors, boards = errors[~is_lost(boards)], boards[~is_lost(boards)]
    return np.concatenate(found)
