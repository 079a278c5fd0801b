"""Handing work to an engine that runs elsewhere."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any, Protocol, TypeVar

from goldpoint.engine.protocol import (
    CUBE_DEPTH,
    BestPlay,
    Chances,
    Continuations,
    CubeValues,
    Evaluator,
)
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import NO_CUBE, Stakes

DEADLINE_SECONDS = 10
"""Several times what the slowest task takes, on the most freakish position."""

T = TypeVar("T")


class Priority(IntEnum):
    """Lower goes first."""

    LIVE = 0
    """Someone is waiting for it."""
    AHEAD = 1
    """Someone will probably want it in a moment."""
    BACKGROUND = 2
    """Part of a long job. It never takes the last worker."""


class Engine(Protocol):
    """Runs tasks beside an evaluator."""

    @property
    def name(self) -> str:
        """The evaluator's name and version, as stored verdicts record it."""

    def submit(
        self,
        task: partial[T],
        priority: Priority = Priority.LIVE,
        seconds: float = DEADLINE_SECONDS,
    ) -> Future[T]:
        """Queue a call of `task(evaluator=...)`. The task and its result must pickle.

        The future can be cancelled until the task starts. It fails with `EngineError` if the
        task runs for longer than `seconds`, or the engine cannot run it.
        """


@dataclass(frozen=True)
class RemoteEvaluator:
    """An evaluator that submits each call as a task, and waits for it."""

    submit: Callable[[partial[Any]], Future[Any]]

    def evaluate(
        self, results: Sequence[Position], depth: int, stakes: Stakes = NO_CUBE
    ) -> list[Chances]:
        return self._wait(partial(_evaluate, tuple(results), depth, stakes))

    def rolls(self, position: Position, stakes: Stakes, depth: int = 1) -> dict[Roll, BestPlay]:
        return self._wait(partial(_rolls, position, stakes, depth))

    def cube(self, position: Position, stakes: Stakes, depth: int = CUBE_DEPTH) -> CubeValues:
        return self._wait(partial(_cube, position, stakes, depth))

    def play_on(
        self, result: Position, stakes: Stakes, turns: int, games: int, seed: int
    ) -> Continuations:
        return self._wait(partial(_play_on, result, stakes, turns, games, seed))

    def _wait(self, task: partial[T]) -> T:
        future: Future[T] = self.submit(task)
        return future.result()


def _evaluate(
    results: Sequence[Position], depth: int, stakes: Stakes, evaluator: Evaluator
) -> list[Chances]:
    return evaluator.evaluate(results, depth, stakes)


def _rolls(
    position: Position, stakes: Stakes, depth: int, evaluator: Evaluator
) -> dict[Roll, BestPlay]:
    return evaluator.rolls(position, stakes, depth)


def _cube(position: Position, stakes: Stakes, depth: int, evaluator: Evaluator) -> CubeValues:
    return evaluator.cube(position, stakes, depth)


def _play_on(
    result: Position, stakes: Stakes, turns: int, games: int, seed: int, evaluator: Evaluator
) -> Continuations:
    return evaluator.play_on(result, stakes, turns, games, seed)
