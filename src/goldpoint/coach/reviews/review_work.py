"""This module asks the engine all that a game's review needs, for the site or command line."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack, closing
from functools import partial
from typing import NamedTuple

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
_ACTIONS_IN_A_TASK = 16
"""This is about eight turns, since one answer takes little longer to find than to send."""


class _Stretch(NamedTuple):
    """A `_Stretch` is a few turns in a row, whose searches have much work in common."""

    tries: list[Turn]
    choices: list[CubeTurn]
    rolls: list[tuple[Turn, bool]]
    """Each turn comes with whether it is the opening one."""


class _Found(NamedTuple):
    """A `_Found` holds the engine's answers for some stretches, by `seq`."""

    plays: dict[int, Assessment]
    cubes: dict[int, CubeValues]
    lucks: dict[int, float]


class NewAssessments(NamedTuple):
    """`NewAssessments` holds the assessments made since the last report, by `seq`."""

    plays: dict[int, Assessment]
    cubes: dict[int, CubeValues]
    share_done: float


class ReviewWork:
    """A `ReviewWork` submits all of a game's tasks at once. Closing it cancels any not begun."""

    def __init__(
        self, record: Record, engine: Engine, priority: Priority, judged: Collection[int] = ()
    ) -> None:
        """Submit the tasks. `judged` holds the `seq` of each choice that is already assessed."""
        self._record, self._engine, self._priority = record, engine, priority
        stretches = _stretches(record, judged)
        self._tasks = {engine.submit(partial(_assess, each), priority) for each in stretches}

    def arrivals(self) -> Iterator[NewAssessments]:
        """Report twice a second until every task has ended. Raises `EngineError` if one fails."""
        pending = self._tasks
        while pending:
            done, pending = wait(pending, _REPORT_SECONDS)
            plays, cubes, _ = _merged(done)
            yield NewAssessments(plays, cubes, 1 - len(pending) / len(self._tasks))

    def summed_up(
        self,
        plays: Mapping[int, Verdict],
        cubes: Mapping[int, CubeVerdict],
        hinted: Collection[int] = (),
    ) -> Future[GameReview]:
        """Start summing up the review from all the game's verdicts. It waits for every task."""
        found = decisions(self._record, plays, cubes, hinted)
        task = partial(sum_up, self._record, found, _merged(self._tasks).lucks)
        return self._engine.submit(task, self._priority)

    def whole(self) -> Future[GameReview]:
        """Start summing up the review of a game that had no verdicts before."""
        (rolls, cubes, _), record = _merged(self._tasks), self._record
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
    """Review games that are not stored, as fast as the engine can."""
    with ExitStack() as stack:
        works = [
            stack.enter_context(closing(ReviewWork(record, engine, Priority.LIVE)))
            for record in records
        ]
        for work in works:
            yield work.whole()


def _stretches(record: Record, judged: Collection[int]) -> Iterable[_Stretch]:
    stretches = defaultdict[int, _Stretch](lambda: _Stretch([], [], []))
    for turn in record.turns:
        stretches[turn.seq // _ACTIONS_IN_A_TASK].rolls.append((turn, record.is_opening(turn)))
    for turn in record.tries:
        if turn.seq not in judged:
            stretches[turn.seq // _ACTIONS_IN_A_TASK].tries.append(turn)
    for choice in record.cube_turns:
        if choice.seq not in judged:
            stretches[choice.seq // _ACTIONS_IN_A_TASK].choices.append(choice)
    return stretches.values()


def _merged(tasks: Iterable[Future[_Found]]) -> _Found:
    merged = _Found({}, {}, {})
    for plays, cubes, lucks in map(Future.result, tasks):
        merged.plays.update(plays)
        merged.cubes.update(cubes)
        merged.lucks.update(lucks)
    return merged


def _assess(stretch: _Stretch, evaluator: Evaluator) -> _Found:
    return _Found(
        {turn.seq: _assessment(turn, evaluator) for turn in stretch.tries},
        _cubes(stretch.choices, evaluator),
        {turn.seq: luck(turn, is_opening, evaluator) for turn, is_opening in stretch.rolls},
    )


def _assessment(turn: Turn, evaluator: Evaluator) -> Assessment:
    leading = analyse(turn.position, turn.roll, evaluator, turn.stakes)
    return leading.including([turn.play], evaluator)


def _cubes(choices: Sequence[CubeTurn], evaluator: Evaluator) -> dict[int, CubeValues]:
    found: dict[int, CubeValues] = {}
    for choice in choices:
        # An answer is graded by the values of the double before it.
        double = found.get(choice.seq - 1) if choice.game.phase is Phase.DOUBLED else None
        found[choice.seq] = double or cube_task(choice)(evaluator=evaluator)
    return found
