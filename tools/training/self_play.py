"""This module plays many games side by side, and keeps the latest positions from them."""

from collections import deque
from typing import NamedTuple

import torch
from torch import Tensor

from tools.training.boards import BOARD_WORDS, encode
from tools.training.kernels import Kernels
from tools.training.lookahead import look_ahead
from tools.training.model import Model

REMEMBERED_TURNS = 6
_GAME_WORDS = 2
"""`Game` in cuda/games.cu takes this many words, and the first is its seed."""


class Examples(NamedTuple):
    """`Examples` are boards as a network sees them, with what it should say of them."""

    inputs: Tensor
    targets: Tensor


class SelfPlay:
    """`SelfPlay` keeps a fixed number of games going, and replaces each one that ends."""

    def __init__(self, kernels: Kernels, games: int, chance: torch.Generator) -> None:
        self._kernels, self._chance = kernels, chance
        seeds = torch.randint(1 << 62, (games, _GAME_WORDS), generator=chance)
        self._games = seeds.to(kernels.device)
        self.boards = self._games.new_empty(games, BOARD_WORDS)
        self._turns: deque[Examples] = deque(maxlen=REMEMBERED_TURNS)
        kernels.launch("start_games", games, self._games, self.boards)

    def play_turn(self, screener: Model, judge: Model) -> None:
        """Remember each game's board with its target, then roll and play."""
        ahead = look_ahead(self._kernels, self.boards, screener, judge)
        self._turns.append(Examples(encode(self._kernels, self.boards), ahead.targets))
        self._kernels.launch(
            "advance_games",
            len(self.boards),
            ahead.plays.starts,
            ahead.plays.boards,
            ahead.outputs,
            ahead.best_plays,
            self._games,
            self.boards,
        )

    def batches(self, count: int, size: int) -> list[Examples]:
        """Draw batches at random from the remembered turns."""
        inputs = torch.cat([turn.inputs for turn in self._turns])
        targets = torch.cat([turn.targets for turn in self._turns])
        draws = torch.randint(len(inputs), (count, size), generator=self._chance)
        return [Examples(inputs[rows].float(), targets[rows]) for rows in draws.to(inputs.device)]
