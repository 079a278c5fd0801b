"""This module plays many games on for a few turns with the small network, keeping every board.

Only the roll that came is listed, which is far quicker than a rollout but leaves the luck in.
"""

import numpy as np

from goldpoint.engine.neural.boards import Boards, Floats, Indexes, is_lost, turned
from goldpoint.engine.neural.moves import plays_of_rolls
from goldpoint.engine.neural.rollouts import THROWS
from goldpoint.engine.neural.search import LikelyPlays, Search
from goldpoint.engine.protocol import GLANCE, Continuations
from goldpoint.rules.position import Side

_BOARDS_AT_ONCE = 256
"""A freak board has two thousand plays of one roll, so small batches bound the memory."""


def continuations(
    search: Search, result: Boards, turns: int, games: int, seed: int
) -> Continuations:
    """Play on from the one board in `result`, which White has just left."""
    rolls = _even_dice(games, 2 * turns, seed)
    moments = [result.repeat(games, 0)]
    for number, thrown in enumerate(rolls.T):
        boards = moments[-1].copy()
        side = Side.WHITE if number % 2 else Side.BLACK
        # This is a view, so the plays are written through to `boards`.
        on_roll = boards if side is Side.WHITE else turned(boards)
        going = np.flatnonzero(~is_lost(boards) & ~is_lost(turned(boards)))
        for start in range(0, len(going), _BOARDS_AT_ONCE):
            rows = going[start : start + _BOARDS_AT_ONCE]
            on_roll[rows] = turned(_best_results(search, on_roll[rows], thrown[rows], side))
        moments.append(boards)
    return Continuations(np.stack(moments, 1), rolls, _whites_equities(search, moments[-1]))


def _even_dice(games: int, rolls: int, seed: int) -> Indexes:
    """Deal each turn's 36 throws out evenly among the games, which lessens the noise."""
    dice = np.random.default_rng(seed)
    return np.stack(
        [np.resize(dice.permutation(THROWS), games)[dice.permutation(games)] for _ in range(rolls)],
        1,
    )


def _best_results(search: Search, boards: Boards, rolls: Indexes, side: Side) -> Boards:
    """Find the board after each roll's best play, with the opponent about to roll."""
    results, turns = plays_of_rolls(boards, rolls)
    chances, rolling_on = search.values(results, side.opponent, GLANCE)
    equities = search.models[side.opponent].best(rolling_on)
    return results[LikelyPlays(results, turns, chances, equities).best()]


def _whites_equities(search: Search, boards: Boards) -> Floats:
    """Value each board for White, who has just moved unless the game ended earlier."""
    equities, has_lost = np.empty(len(boards)), is_lost(boards)
    for side, sign, rows, on_roll in (
        (Side.WHITE, 1, has_lost, boards),
        (Side.BLACK, -1, ~has_lost, turned(boards)),
    ):
        if rows.any():
            rolling_on = search.values(on_roll[rows].copy(), side, GLANCE).equities
            equities[rows] = sign * search.models[side].best(rolling_on)[:, 0]
    return equities
