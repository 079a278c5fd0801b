"""This module holds many positions as one array, and names the types of such arrays."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from goldpoint.rules.position import BAR, CHECKERS, OFF, Position

Boards = NDArray[np.int8]
"""The index is `boards[n, side, place]`, with places as in `Position`. Side 0 is about to roll."""
Floats = NDArray[np.floating[Any]]
Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]


def to_boards(positions: Sequence[Position]) -> Boards:
    flat = b"".join(bytes(own + other) for own, other in positions)
    return np.frombuffer(flat, np.int8).reshape(-1, 2, BAR + 1)


def to_positions(boards: Boards) -> list[Position]:
    return [Position(tuple(own), tuple(other)) for own, other in boards.tolist()]


def turned(boards: Boards) -> Boards:
    """Return a view of the boards with the other side about to roll."""
    return boards[:, ::-1]


def is_lost(boards: Boards) -> Flags:
    """Tell for each board whether the side not on roll has borne off its last checker."""
    lost: Flags = boards[:, 1, OFF] == CHECKERS
    return lost


def distinct(boards: Boards) -> tuple[Indexes, Indexes]:
    """Find one row for each different board, and each board's index among those rows."""
    whole = np.ascontiguousarray(boards).reshape(len(boards), -1).view(f"V{2 * (BAR + 1)}")
    _, firsts, places = np.unique(whole[:, 0], return_index=True, return_inverse=True)
    return firsts, places
