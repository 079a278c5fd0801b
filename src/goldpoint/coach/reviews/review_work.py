"""Asking the engine all that a game's review needs. The site and the command line both do so."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack, closing
from functools import partial
from typing import Any, NamedTuple, TypeVar

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.cube import CubeVerdict, cube_task
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.reviews.review import GameReview, decisions, luck, sum_up
from goldpoint.engine.protocol import CubeValues, Evaluator
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.rules.game import Phase
from goldpoint.rules.record import CubeTurn, Record, Turn

_REPORT_SECONDS = 0.5
_IN_A_TASK = 12
"""One answer takes little longer to find than to send, so each task has several."""

T = TypeVar("T")


class Arrivals(NamedTuple):
    """The assessments that have been made since the last report, by `seq`."""

    plays: dict[int, Assessment]
    cubes: dict[int, CubeValues]
    share_done: float


class ReviewWork:
    """One game's tasks, all submitted at once. Closing it cancels those that have not begun."""

    def __init__(
        self, record: Record, engine: Engine, priority: Priority, judged: Collection[int] = ()
    ) -> None:
        """Submit the tasks. `judged` holds the `seq` of each choice that is already assessed."""
        self._record, self._engine, self._priority = record, engine, priority
        tries = [turn for turn in record.tries if turn.seq not in judged]
        choices = [choice for choice in record.cube_turns if choice.seq not in judged]
        rolls = [(turn, record.is_opening(turn)) for turn in record.turns]
        self._cubes = [engine.submit(partial(_cubes, part), priority) for part in _parts(choices)]
        self._plays = [engine.submit(partial(_plays, part), priority) for part in _parts(tries)]
        self._lucks = [engine.submit(partial(_lucks, part), priority) for part in _parts(rolls)]
        self._tasks: set[Future[Any]] = {*self._plays, *self._cubes, *self._lucks}

    def arrivals(self) -> Iterator[Arrivals]:
        """Report twice a second until every task has ended. Raises `EngineError` if one fails."""
        pending = self._tasks
        while pending:
            done, pending = wait(pending, _REPORT_SECONDS)
            for task in done:
                task.result()
            yield Arrivals(
                _merged(task for task in self._plays if task in done),
                _merged(task for task in self._cubes if task in done),
                1 - len(pending) / len(self._tasks),
            )

    def summed_up(
        self,
        plays: Mapping[int, Verdict],
        cubes: Mapping[int, CubeVerdict],
        hinted: Collection[int] = (),
    ) -> Future[GameReview]:
        """The review, once every task has ended, from every verdict that the game has."""
        found = decisions(self._record, plays, cubes, hinted)
        task = partial(sum_up, self._record, found, _merged(self._lucks))
        return self._engine.submit(task, self._priority)

    def whole(self) -> Future[GameReview]:
        """The review of a game that had no verdicts before."""
        rolls, cubes, record = _merged(self._plays), _merged(self._cubes), self._record
        return self.summed_up(
            {turn.seq: rolls[turn.seq].verdict(turn.play) for turn in record.tries},
            {
                turn.seq: CubeVerdict(turn.game, cubes[turn.seq], turn.action)
                for turn in record.cube_turns
            },
        )

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()


def review_games(records: Iterable[Record], engine: Engine) -> Iterator[Future[GameReview]]:
    """The reviews of games that are not stored, as fast as the engine can."""
    with ExitStack() as stack:
        works = [
            stack.enter_context(closing(ReviewWork(record, engine, Priority.LIVE)))
            for record in records
        ]
        for work in works:
            yield work.whole()


def _parts(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[start : start + _IN_A_TASK] for start in range(0, len(items), _IN_A_TASK)]


def _merged(tasks: Iterable[Future[dict[int, T]]]) -> dict[int, T]:
    return {seq: found for task in tasks for seq, found in task.result().items()}


def _plays(turns: Sequence[Turn], evaluator: Evaluator) -> dict[int, Assessment]:
    found = {}
    for turn in turns:
        assessment = analyse(turn.position, turn.roll, evaluator, turn.stakes)
        found[turn.seq] = assessment.including(turn.play, evaluator)
    return found


def _cubes(choices: Sequence[CubeTurn], evaluator: Evaluator) -> dict[int, CubeValues]:
    found: dict[int, CubeValues] = {}
    for choice in choices:
        # An answer is graded by the values of the double before it.
        double = found.get(choice.seq - 1) if choice.game.phase is Phase.DOUBLED else None
        found[choice.seq] = double or cube_task(choice)(evaluator=evaluator)
    return found


def _lucks(rolls: Sequence[tuple[Turn, bool]], evaluator: Evaluator) -> dict[int, float]:
    return {turn.seq: luck(turn, is_opening, evaluator) for turn, is_opening in rolls}
