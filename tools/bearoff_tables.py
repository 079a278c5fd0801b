"""Work out the engine's bear-off tables exactly, and write them into the package."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from goldpoint import engine
from goldpoint.engine.bearoff_tables import CHANCE_UNITS, EQUITY_UNITS, home_numbers
from goldpoint.engine.neural.bearoff import FEW_CHECKERS
from goldpoint.engine.neural.boards import Boards, Indexes
from goldpoint.rules.dice import FACES, ROLLS
from goldpoint.rules.position import CHECKERS, HOME

TABLES = Path(engine.__path__[0], "data", "bearoff.npz")
_MOST_ROLLS, _MOST_ROLLS_FOR_ONE = 32, 4
_SHARES = np.array([roll.ways / 36 for roll in ROLLS])

Doubles = NDArray[np.float64]


def homes(checkers: int) -> Boards:
    """List every way to have up to `checkers` at home, in the order of their numbers."""
    placings = np.array(list(combinations_with_replacement(range(len(HOME) + 1), checkers)))
    counts = np.stack([(placings == point).sum(1) for point in HOME], 1).astype(np.int8)
    return counts[np.argsort(home_numbers(counts))]


def steps(counts: Boards) -> dict[int, Indexes]:
    """Map each die to the homes that it can leave, as `[number, 6]` with some repeats."""
    rearmost = ((counts > 0) * np.array(HOME)).max(1)
    found = {}
    for die in FACES:
        # The rearmost checker can always move, so it stands in for any that cannot.
        columns = []
        for point in HOME:
            may_move = (counts[:, point - 1] > 0) & (point >= die)
            origin, rows = np.where(may_move, point, rearmost), np.arange(len(counts))
            moved = np.hstack([np.zeros_like(counts[:, :1]), counts])
            moved[rows, origin] -= 1
            moved[rows, np.maximum(origin - die, 0)] += 1
            columns.append(home_numbers(moved[:, 1:]))
        found[die] = np.stack(columns, 1)
    return found


def _orders(die_steps: dict[int, Indexes]) -> Iterator[list[list[Indexes]]]:
    """Yield, for each roll, the orders in which its dice can be played."""
    for roll in ROLLS:
        orders = {roll.dice, roll.dice[::-1]}
        yield [[die_steps[die] for die in order] for order in sorted(orders)]


def results(die_steps: dict[int, Indexes], numbers: Indexes) -> list[Indexes]:
    """List the homes that each roll can leave, as `[len(numbers), k]` with some repeats."""
    found = []
    for orders in _orders(die_steps):
        reached = []
        for order in orders:
            stage = numbers[:, None]
            for step in order:
                stage = step[stage].reshape(len(numbers), -1)
            reached.append(stage)
        found.append(np.hstack(reached))
    return found


def one_sided(counts: Boards, is_done: NDArray[np.bool_], most_rolls: int) -> Doubles:
    """Work out `[number, n]`, the chance of needing over n rolls when playing for the fewest."""
    die_steps, pips = steps(counts), counts @ np.array(HOME)
    left, means = np.zeros((len(counts), most_rolls)), np.zeros(len(counts))
    # Every play lowers the pip count, so each home depends only on those before it.
    for total in np.unique(pips[~is_done]):
        numbers = np.flatnonzero((pips == total) & ~is_done)
        for share, options in zip(_SHARES, results(die_steps, numbers), strict=True):
            best = options[np.arange(len(numbers)), means[options].argmin(1)]
            left[numbers, 1:] += share * left[best, :-1]
        left[numbers, 0] = 1
        means[numbers] = left[numbers].sum(1)
    return left


def two_sided(counts: Boards) -> Doubles:
    """Work out the exact equity of every pair of homes, as `[4, on roll, other]`.

    The four are with no cube, and rolling on with the cube centred, owned and the opponent's.
    """
    options = [
        [np.unique(row) for row in roll] for roll in results(steps(counts), np.arange(len(counts)))
    ]
    equities, waiting = np.zeros((2, 4, len(counts), len(counts)))
    # `waiting[:, a, b]` is for the side with `a`, when `b` is on roll and may yet double.
    waiting[:, 0], waiting[:, 1:, 0] = 1, -1
    # Each sweep is exact for one more roll of the game, so this ends.
    for _ in range(2 * _MOST_ROLLS):
        before = equities.copy()
        for own in range(1, len(counts)):
            best = np.stack([waiting[:, roll[own]].max(1) for roll in options])
            equities[:, own] = np.tensordot(_SHARES, best, 1)
            cubeless, centred, owned, unavailable = equities[:, own, 1:]
            doubled = np.minimum(2 * unavailable, 1)
            chosen = cubeless, np.maximum(centred, doubled), unavailable, np.maximum(owned, doubled)
            waiting[:, 1:, own] = -np.stack(chosen)
        if np.array_equal(before, equities):
            break
    equities[:, :, 0] = -1
    return equities


def main() -> None:
    counts = homes(CHECKERS)
    left = counts.sum(1)
    last_off = np.rint(CHANCE_UNITS * one_sided(counts, left == 0, _MOST_ROLLS))
    first_off = np.rint(CHANCE_UNITS * one_sided(counts, left < CHECKERS, _MOST_ROLLS_FOR_ONE))
    equities = np.rint(EQUITY_UNITS * two_sided(homes(FEW_CHECKERS)))
    needed = np.flatnonzero(last_off.any(0))[-1] + 2
    np.savez_compressed(
        TABLES,
        last_off=last_off[:, :needed].astype(np.uint16),
        first_off=first_off.astype(np.uint16),
        equities=equities.astype(np.int16),
    )


if __name__ == "__main__":
    main()
