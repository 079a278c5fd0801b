"""One roll of look-ahead gives the networks their targets."""

from typing import NamedTuple

import torch
from torch import Tensor

from goldpoint.engine.neural.layers import OUTPUTS
from tools.training.boards import BOARD_WORDS, Plays, encode, list_plays, starts_of
from tools.training.kernels import Kernels
from tools.training.model import Model

# As in cuda/lookahead.cu.
_SHORTLIST = 4
_NO_PLAY = -1

_BOARDS_AT_ONCE = 1 << 20


class Lookahead(NamedTuple):
    """A `Lookahead` is what one roll ahead shows of a batch of boards."""

    plays: Plays
    outputs: Tensor
    """The outputs are the screening network's, for each of the plays."""
    best_plays: Tensor
    """The best play in each row is the judging network's choice."""
    targets: Tensor
    """A board's targets are five chances and four equities. Each is the mean of the best play's
    value over the board's rolls."""


def look_ahead(kernels: Kernels, boards: Tensor, screener: Model, judge: Model) -> Lookahead:
    """Look a roll ahead. The screener sees every play, and the judge the few that may be best."""
    plays = list_plays(kernels, boards)
    outputs = _outputs(kernels, screener, plays.boards)
    kept = _shortlist(kernels, plays, outputs)
    verdicts = _outputs(kernels, judge, kept.boards)
    best_plays = boards.new_empty(plays.rows, BOARD_WORDS)
    targets = verdicts.new_empty(len(boards), OUTPUTS)
    kernels.launch("back_up", len(boards), kept.starts, kept.boards, verdicts, best_plays, targets)
    return Lookahead(plays, outputs, best_plays, targets)


@torch.no_grad()
def _outputs(kernels: Kernels, model: Model, boards: Tensor) -> Tensor:
    parts = [model(encode(kernels, part)) for part in torch.split(boards, _BOARDS_AT_ONCE)]
    return torch.cat(parts).float()


def _shortlist(kernels: Kernels, plays: Plays, outputs: Tensor) -> Plays:
    chosen = plays.starts.new_empty(plays.rows, _SHORTLIST)
    kernels.launch("shortlist", plays.rows, plays.starts, plays.boards, outputs, chosen)
    is_play = chosen != _NO_PLAY
    return Plays(starts_of(is_play.sum(1)), plays.boards[chosen[is_play]])
