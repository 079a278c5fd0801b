"""This protocol hands work to an engine that runs elsewhere."""

from concurrent.futures import Future
from enum import IntEnum
from functools import partial
from typing import Protocol, TypeVar

DEADLINE_SECONDS = 10
"""The deadline is several times what the slowest task takes on the most freakish position."""

T = TypeVar("T")


class Priority(IntEnum):
    """A task with a lower priority number goes first."""

    LIVE = 0
    """Someone is waiting for the task."""
    AHEAD = 1
    """Someone will probably want the task in a moment."""
    BACKGROUND = 2
    """The task is part of a long job. It never takes the last of the workers that do live tasks."""


class Engine(Protocol):
    """An `Engine` runs tasks, and gives each one an evaluator."""

    @property
    def name(self) -> str:
        """Give the evaluator's name and version, as stored verdicts record it."""

    @property
    def width(self) -> int:
        """Count the background tasks that the engine can run at once."""

    @property
    def is_idle(self) -> bool:
        """Tell whether there are only background tasks, so that there is time to work ahead."""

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
