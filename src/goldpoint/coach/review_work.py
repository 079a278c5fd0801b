"""Asking the engine all that a game's review needs. The site and the command line both do so."""

from collections.abc import Collection, Iterator, Mapping
from concurrent.futures import Future, wait
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.cube import CubeVerdict, cube_task
from goldpoint.coach.review import Decision, GameReview, decisions, judge_turn, luck, sum_up
from goldpoint.engine.protocol import CubeValues, Evaluator
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.rules.game import Phase
from goldpoint.rules.record import Record, Turn

_REPORT_SECONDS = 0.5
_LUCKS_IN_A_TASK = 8


class Findings(NamedTuple):
    """The verdicts that have arrived since the last report, by `seq`."""

    plays: dict[int, Verdict]
    cubes: dict[int, CubeVerdict]
    share_done: float


class ReviewWork:
    """One game's tasks, all submitted at once. Closing it cancels those that have not begun."""

    def __init__(
        self, record: Record, engine: Engine, priority: Priority, judged: Collection[int] = ()
    ) -> None:
        """`judged` holds the `seq` of each choice that has a verdict already."""
        self._record, self._engine, self._priority = record, engine, priority
        self._plays = {
            turn.seq: engine.submit(partial(judge_turn, turn), priority)
            for turn in record.tries
            if turn.seq not in judged
        }
        self._cubes: dict[int, Future[CubeValues]] = {}
        for choice in (each for each in record.cube_turns if each.seq not in judged):
            # An answer is graded by the values of the double before it.
            double = self._cubes.get(choice.seq - 1) if choice.game.phase is Phase.DOUBLED else None
            self._cubes[choice.seq] = double or engine.submit(cube_task(choice), priority)
        # A roll's luck takes little longer to find than to send, so each task has several.
        parts = max(len(record.turns) // _LUCKS_IN_A_TASK, 2)
        rolls = [(turn, record.is_opening(turn)) for turn in record.turns]
        self._lucks = [
            engine.submit(partial(_lucks, rolls[n::parts]), priority) for n in range(parts)
        ]
        self._tasks: set[Future[Any]] = {
            *self._plays.values(),
            *self._cubes.values(),
            *self._lucks,
        }

    def findings(self) -> Iterator[Findings]:
        """Report twice a second until every task has ended. Raises `EngineError` if one fails."""
        pending = self._tasks
        while pending:
            done, pending = wait(pending, _REPORT_SECONDS)
            for task in done:
                task.result()
            plays = {seq: task.result() for seq, task in self._plays.items() if task in done}
            cubes = {
                choice.seq: CubeVerdict(
                    choice.game, self._cubes[choice.seq].result(), choice.action
                )
                for choice in self._record.cube_turns
                if self._cubes.get(choice.seq) in done
            }
            yield Findings(plays, cubes, 1 - len(pending) / len(self._tasks))

    def summed_up(
        self,
        plays: Mapping[int, Verdict],
        cubes: Mapping[int, CubeVerdict],
        hinted: Collection[int] = (),
    ) -> GameReview:
        """The review, once the findings are all in, from every verdict that the game has."""
        found = decisions(self._record, plays, cubes, hinted)
        lucks = dict(sorted(pair for task in self._lucks for pair in task.result().items()))
        task = partial(_sum_up, self._record, found, lucks)
        return self._engine.submit(task, self._priority).result()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()


def review_game(record: Record, engine: Engine) -> GameReview:
    """The whole review of a game that is not stored, as fast as the engine can."""
    plays, cubes = {}, {}
    with closing(ReviewWork(record, engine, Priority.LIVE)) as work:
        for found in work.findings():
            plays.update(found.plays)
            cubes.update(found.cubes)
        return work.summed_up(plays, cubes)


def _lucks(rolls: list[tuple[Turn, bool]], evaluator: Evaluator) -> dict[int, float]:
    return {turn.seq: luck(turn, is_opening, evaluator) for turn, is_opening in rolls}


def _sum_up(
    record: Record, found: list[Decision], lucks: dict[int, float], evaluator: Evaluator
) -> GameReview:
    """`sum_up` as a task. It asks nothing, but finding each error's idea is slow."""
    return sum_up(record, found, lucks)
