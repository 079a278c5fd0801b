"""This module trains the three networks together, on the large one's targets."""

from collections.abc import Mapping

import torch

from tools.training.kernels import Kernels
from tools.training.model import Model
from tools.training.self_play import REMEMBERED_TURNS, SelfPlay
from tools.training.settings import DESIGNS, Workload
from tools.training.student import Student

_SPREADING_TURNS = 114


class Trainer:
    """A `Trainer` plays and learns by turns. All its randomness comes from `chance`."""

    def __init__(
        self,
        kernels: Kernels,
        models: Mapping[str, Model],
        workload: Workload,
        chance: torch.Generator,
    ) -> None:
        self._precision, self._workload = kernels.precision, workload
        self._games = SelfPlay(kernels, workload.games, chance)
        self.students = {
            name: Student(model.to(kernels.device), DESIGNS[name].pace)
            for name, model in models.items()
        }

    def spread_games(self) -> None:
        """Play without learning until the games, which begin together, are at every stage."""
        small, large = self._player("small"), self._player("large")
        for _ in range(_SPREADING_TURNS):
            self._games.play_turn(screener=small, judge=small)
        for _ in range(REMEMBERED_TURNS):
            self._games.play_turn(screener=small, judge=large)

    def take_turn(self, rate: float, average_decay: float) -> None:
        """Play one turn of every game, then learn from the latest positions."""
        self._games.play_turn(screener=self._player("small"), judge=self._player("large"))
        for batch in self._games.batches(self._workload.batches, self._workload.batch_size):
            for student in self.students.values():
                student.learn(batch, rate, average_decay)

    def _player(self, name: str) -> Model:
        return self.students[name].player(self._precision)
