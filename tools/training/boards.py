"""This module lists the plays of batches of boards, and encodes the boards for a network.

A board is four 64-bit words, packed as `Board` in cuda/board.cu.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from goldpoint.engine.neural.networks import INPUTS
from goldpoint.rules.dice import ROLLS
from tools.training.kernels import Kernels

BOARD_WORDS = 4
_INPUT_GROUPS = 26


class Plays(NamedTuple):
    """`Plays` holds the plays from a batch of boards, in rows `roll * len(batch) + board`."""

    starts: Tensor
    """A row's plays are `boards[starts[row] : starts[row + 1]]`."""
    boards: Tensor
    """The boards are what each play leaves, with the opponent about to roll."""

    @property
    def rows(self) -> int:
        return len(self.starts) - 1


def starts_of(counts: Tensor) -> Tensor:
    """Find where rows of these lengths start when laid end to end, and where the last one ends."""
    return torch.cat([counts.new_zeros(1), counts.cumsum(0)])


def list_plays(kernels: Kernels, boards: Tensor) -> Plays:
    """List every play of every roll. A few come twice, and a roll with no move gets a pass."""
    counts = boards.new_empty(len(ROLLS) * len(boards))
    kernels.launch("count_plays", len(counts), boards, counts)
    starts = starts_of(counts)
    results = boards.new_empty(int(starts[-1]), BOARD_WORDS)
    kernels.launch("list_plays", len(counts), boards, starts, results)
    return Plays(starts, results)


def encode(kernels: Kernels, boards: Tensor) -> Tensor:
    """Encode each board as a network's inputs."""
    inputs = boards.new_empty(len(boards), INPUTS, dtype=kernels.precision)
    kernels.launch("encode", len(boards) * _INPUT_GROUPS, boards, inputs)
    return inputs
