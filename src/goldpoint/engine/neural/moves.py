"""This module lists every play of every roll for many boards at once.

A test holds it equal to `rules.plays`. Sets of points are the bits of an integer. Each pass plays
one more die of every unfinished play.
"""

from typing import NamedTuple

import numpy as np

from goldpoint.engine.neural.boards import Boards, Flags, Indexes
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.position import BAR, OFF

_PLACES = BAR + 1
_BITS = np.array([0, *(1 << point for point in range(1, _PLACES))])
_POINTS_ONLY = (1 << BAR) - 2
_OUTSIDE_HOME = 1 << 7

# Each roll is tried larger die first and, unless it is a double, smaller die first.
_ORDERS = [(number, roll.high, roll.low) for number, roll in enumerate(ROLLS)]
_ORDERS += [(number, low, high) for number, high, low in _ORDERS if high != low]
_ROLL, _FIRST_DIE, _LATER_DIE = np.array(_ORDERS).T

# Plays of one turn are told apart by a hash. A clash would lose a play in one turn of 10^10.
_HASH_BITS = 44
_HASHES = np.random.default_rng(0).integers(1 << _HASH_BITS, size=_PLACES + 1)


def _bearing_off(held: int, die: int) -> int:
    """Find the point, as a bit, from which a die bears off. `held` has the occupied points."""
    if not 0 < held < _OUTSIDE_HOME:
        return 0
    return held & 1 << die if held >= 1 << die else 1 << held.bit_length() - 1


_BEARING_OFF = np.array(
    [[_bearing_off(held, die) for die in range(7)] for held in range(_OUTSIDE_HOME + 1)]
)


class Plays(NamedTuple):
    """`Plays` holds each turn's distinct results, in order. A turn with no move keeps its board."""

    results: Boards
    """The results are boards with the opponent about to roll."""
    turns: Indexes
    """Each result's turn is 21 times the index of its board, plus its roll's index in `ROLLS`."""


class _Partial(NamedTuple):
    """A `_Partial` is a batch of plays that have each had the same number of steps."""

    board: Indexes
    order: Indexes
    own: Boards
    held: Indexes
    landed: Indexes
    last_origin: Indexes
    hash: Indexes


def all_plays(boards: Boards) -> Plays:
    """List the results of all 21 rolls, from each board of an unfinished game."""
    return _plays(boards, *np.divmod(np.arange(len(boards) * len(_ORDERS)), len(_ORDERS)))


def plays_of_rolls(boards: Boards, rolls: Indexes) -> Plays:
    """List the results of one roll from each board. A roll is given by its index in `ROLLS`."""
    board, order = np.nonzero(rolls[:, None] == _ROLL)
    return _plays(boards, board, order)


def _plays(boards: Boards, board: Indexes, order: Indexes) -> Plays:
    """List the plays of some turns, each given as the index of a board and an order of dice."""
    opposing = boards[:, 1, ::-1]
    blocked, blots = (opposing > 1) @ _BITS & _POINTS_ONLY, (opposing == 1) @ _BITS & _POINTS_ONLY
    held, zeros = (boards[:, 0] > 0) @ _BITS, np.zeros_like(board)
    passes = [_Partial(board, order, boards[board, 0], held[board], zeros, zeros + BAR, zeros)]
    for step in range(4):
        passes.append(_stepped(passes[-1], blocked, step))
    plays = _Partial(*map(np.concatenate, zip(*passes, strict=True)))
    steps = np.repeat(np.arange(len(passes)), [len(each.board) for each in passes])
    turns = plays.board * len(ROLLS) + _ROLL[plays.order]
    legal = np.flatnonzero(_is_complete(plays, steps, turns, len(boards) * len(ROLLS)))

    hits = plays.landed[legal] & blots[plays.board[legal]]
    hashes = (plays.hash[legal] + hits * _HASHES[-1]) & (1 << _HASH_BITS) - 1
    _, distinct = np.unique(turns[legal] << _HASH_BITS | hashes, return_index=True)
    kept = legal[distinct]
    results = boards.take(plays.board[kept], axis=0)
    results[:, 0] = results[:, 1]
    results[:, 1] = plays.own.take(kept, axis=0)
    row, point = _set_bits(hits[distinct])
    results[row, 0, BAR - point] = 0
    results[:, 0, BAR] += np.bincount(row, minlength=len(kept)).astype(np.int8)
    return Plays(results, turns[kept])


def _stepped(plays: _Partial, blocked: Indexes, step: int) -> _Partial:
    """Play one more die in every way, but never from behind the last checker that was moved.

    No play is lost by this, since any play can be made from the back forwards.
    """
    die = (_LATER_DIE if step else _FIRST_DIE)[plays.order]
    movers = np.where(plays.held >> BAR, 1 << BAR, plays.held)
    origins = movers & ~(blocked[plays.board] << die) & -2 << die
    origins |= _BEARING_OFF[np.minimum(plays.held, _OUTSIDE_HOME), die]
    origins &= (2 << plays.last_origin) - 1
    if step == 2:
        origins *= die == _FIRST_DIE[plays.order]

    parent, origin = _set_bits(origins)
    target = np.maximum(origin - die[parent], OFF)
    own = plays.own.take(parent, axis=0)
    counts, rows = own.reshape(-1), np.arange(0, own.size, _PLACES)
    counts[rows + origin] -= 1
    counts[rows + target] += 1
    emptied = _BITS[origin] * (counts[rows + origin] == 0)
    return _Partial(
        plays.board[parent],
        plays.order[parent],
        own,
        plays.held[parent] & ~emptied | _BITS[target],
        plays.landed[parent] | _BITS[target],
        origin,
        plays.hash[parent] + _HASHES[target] - _HASHES[origin],
    )


def _is_complete(plays: _Partial, steps: Indexes, turns: Indexes, turn_count: int) -> Flags:
    """Tell which plays end the game or use all the dice they can, the larger if only one."""
    merit = 2 * steps + ((steps == 1) & (plays.order < len(ROLLS)))
    most = np.zeros(turn_count, np.intp)
    np.maximum.at(most, turns, merit)
    complete: Flags = (merit == most[turns]) | (plays.held == 0)
    return complete


def _set_bits(sets: Indexes) -> tuple[Indexes, Indexes]:
    """List every bit that is set, as the index of its set and the number of the bit."""
    bits = np.unpackbits(sets.astype("<u4").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(np.bool_))
    return found >> 5, found & 31
