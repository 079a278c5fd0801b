"""Handing work to an engine that runs elsewhere."""

from concurrent.futures import Future
from enum import IntEnum
from functools import partial
from typing import Protocol, TypeVar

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
    """Part of a long job. It never takes the last of the workers that do live tasks."""


class Engine(Protocol):
    """Runs tasks beside an evaluator."""

    @property
    def name(self) -> str:
        """The evaluator's name and version, as stored verdicts record it."""

    @property
    def width(self) -> int:
        """How many background tasks it can run at once."""

    @property
    def is_idle(self) -> bool:
        """Whether it has no task but background ones, so that there is time for guesses."""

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
