"""These settings shape a training run."""

from typing import NamedTuple


class Design(NamedTuple):
    width: int
    blocks: int
    pace: float
    """The pace is the design's learning rate, as a multiple of the run's."""


DESIGNS = {
    "small": Design(width=96, blocks=2, pace=2),
    "medium": Design(width=384, blocks=3, pace=1.4),
    "large": Design(width=768, blocks=4, pace=1),
}


class Workload(NamedTuple):
    """A `Workload` says how much is done in one turn."""

    games: int
    batches: int
    batch_size: int


GPU_WORKLOAD = Workload(games=32768, batches=10, batch_size=8192)
CPU_WORKLOAD = Workload(games=16, batches=2, batch_size=64)

_RISING_TURNS = 20


class Schedule(NamedTuple):
    """A `Schedule` gives the length of a run, and the learning rates at its two ends."""

    turns: int
    first_rate: float
    last_rate: float

    def rate(self, turn: int) -> float:
        """Give a turn's learning rate, which warms up at first and then follows a straight line."""
        return self._line(turn) * min(1, (turn + 1) / _RISING_TURNS)

    def average_decay(self, turn: int) -> float:
        """Say how much of the running average survives a step, which is more as steps shrink."""
        return min(max(1 - 30 * self._line(turn), 0), 0.996)

    def _line(self, turn: int) -> float:
        return self.first_rate + (self.last_rate - self.first_rate) * turn / self.turns
