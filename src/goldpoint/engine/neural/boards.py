"""Many positions as one array, and the types of the arrays that go with it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from goldpoint.rules.position import BAR, CHECKERS, OFF, Position

Boards = NDArray[np.int8]
"""`boards[n, side, place]`, with places as in `Position`. Side 0 is about to roll."""
Floats = NDArray[np.floating[Any]]
Indexes = NDArray[np.intp]
Flags = NDArray[np.bool_]


def to_boards(positions: Sequence[Position]) -> Boards:
    flat = b"".join(bytes(own + other) for own, other in positions)
    return np.frombuffer(flat, np.int8).reshape(-1, 2, BAR + 1)


def to_positions(boards: Boards) -> list[Position]:
    return [Position(tuple(own), tuple(other)) for own, other in boards.tolist()]


def turned(boards: Boards) -> Boards:
    """The same boards with the other side about to roll."""
    return boards[:, ::-1]


def is_lost(boards: Boards) -> Flags:
    """Whether the other side has just borne off its last checker."""
    lost: Flags = boards[:, 1, OFF] == CHECKERS
    return lost


def distinct(boards: Boards) -> tuple[Indexes, Indexes]:
    """The row of one of each different board, and for every board its place among those rows."""
    whole = np.ascontiguousarray(boards).reshape(len(boards), -1).view(f"V{2 * (BAR + 1)}")
    _, firsts, places = np.unique(whole[:, 0], return_index=True, return_inverse=True)
    return firsts, places
