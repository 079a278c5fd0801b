"""The engine's advice is started ahead of need, and worked out once however many ask for it."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

from goldpoint.coach.cube_reasons import CubeExplanation, explain_cube
from goldpoint.coach.cube_reasons.commentary import CubeComment, cube_comment
from goldpoint.coach.grading.analysis import analyse, compare
from goldpoint.coach.grading.assessment import DEEPEST, Assessment, evaluate
from goldpoint.coach.grading.cube import (
    CubeVerdict,
    cube_task,
    is_near_a_double,
    screen_cube,
    search_cube,
)
from goldpoint.coach.grading.other_scores import (
    CubeByScore,
    Landmark,
    cube_by_score,
    plays_by_score,
)
from goldpoint.coach.grading.replies import Replies, replies
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.outlook import Outlook, outlook
from goldpoint.coach.outlook.differences import Fork
from goldpoint.coach.play_reasons.commentary import (
    Comment,
    Diagnosis,
    WordedReason,
    comment,
    diagnose,
    with_what_if,
)
from goldpoint.coach.play_reasons.rehearsal import rehearse
from goldpoint.coach.play_reasons.simple import simple_reason
from goldpoint.coach.wording.cube import with_redoubling
from goldpoint.coach.wording.voice import TO_THE_MOVER, Voice
from goldpoint.engine.protocol import CubeValues, EngineError
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position
from goldpoint.rules.record import CubeTurn
from goldpoint.rules.stakes import NO_CUBE, Stakes

_KEPT = 1500
"""This many answers are kept. One is wanted seconds after it is made, and seldom again."""
_CHECKED_AHEAD = 4

T = TypeVar("T")


class _Submitted(NamedTuple):
    future: Future[Any]
    priority: Priority


class _Recent(LRUCache[object, _Submitted]):
    """This cache holds the latest tasks, and cancels a speculative one when it drops out."""

    def popitem(self) -> tuple[object, _Submitted]:
        key, submitted = super().popitem()
        if submitted.priority is Priority.AHEAD:
            submitted.future.cancel()
        return key, submitted


class Advisor:
    """An `Advisor` answers questions about positions, and holds no thread while the engine works.

    Stakes are seen by the mover. Every method that answers raises `EngineError` if it cannot.
    """

    def __init__(self, engine: Engine, priority: Priority = Priority.LIVE) -> None:
        """Set up an advisor that gives `priority` to the work that a caller waits for."""
        self.engine, self._priority = engine, priority
        self._lock, self._recent = threading.Lock(), _Recent(_KEPT)
        self._preparing: set[asyncio.Task[None]] = set()

    def warm_up(self) -> None:
        """Word a stock comment, which loads the principles and their sentences."""
        with suppress(EngineError):
            comment(self.engine.submit(partial(rehearse), Priority.AHEAD).result())

    def prepare(self, game: Game) -> None:
        """Start on the choice that the side on roll faces, when the engine has time for it."""
        position, stakes = game.position, game.movers_stakes
        if game.roll:
            self._once(partial(analyse, position, game.roll, stakes=stakes), Priority.AHEAD)
        elif game.may_double:
            self._once(partial(screen_cube, position, stakes), Priority.AHEAD)

    def prepare_checks(self, game: Game) -> None:
        """Check the errors that a player is likeliest to make with a roll, while they think."""
        if game.roll:
            self._in_the_background(self._check_ahead(game.position, game.roll, game.movers_stakes))

    def prepare_cube_comment(self, game: Game, topic: tuple[str, ...] = ()) -> None:
        """Start on explaining a choice with the cube, unless it is plainly right just to roll."""
        self._in_the_background(self._explain_cube_ahead(game, topic))

    def prepare_comparison(
        self, game: Game, best: Play, play: Play, topic: tuple[str, ...]
    ) -> None:
        """Start on `compare`, and on the comment that follows from it."""
        self._in_the_background(self._compare_ahead(_comparing(game, best, play), topic))

    def prepare_replies(self, result: Position, stakes: Stakes) -> None:
        """Start on `replies`, when the engine has time for it."""
        self._once(partial(replies, result, stakes), Priority.AHEAD)

    async def assessment(
        self, position: Position, roll: Roll, stakes: Stakes = NO_CUBE
    ) -> Assessment:
        """Find the leading plays of a roll."""
        return await self._result(partial(analyse, position, roll, stakes=stakes))

    async def deep_assessment(
        self, position: Position, roll: Roll, stakes: Stakes = NO_CUBE
    ) -> Assessment:
        """Find the leading plays of a roll, looking two rolls ahead where they are close."""
        return await self._result(partial(analyse, position, roll, stakes=stakes, depth=DEEPEST))

    async def judge(
        self, position: Position, roll: Roll, play: Play, stakes: Stakes = NO_CUBE
    ) -> Verdict:
        """Grade a play against the one that is advised."""
        return (await self.including(await self.assessment(position, roll, stakes), play)).verdict(
            play
        )

    async def including(
        self, assessment: Assessment, *plays: Play, priority: Priority | None = None
    ) -> Assessment:
        """Score and check more plays in an assessment, as `Assessment.including` does."""
        while wanted := assessment.wanted_for(plays):
            asked = (self._result(partial(evaluate, each), priority) for each in wanted)
            answers = dict(zip(wanted, await asyncio.gather(*asked), strict=True))
            assessment = assessment.given(plays, answers)
        return assessment

    async def checked(self, assessment: Assessment) -> Assessment:
        """Check every scored play, so that each has the grade that it would get if made."""
        return await self.including(assessment, *assessment.plays)

    async def compare(self, game: Game, best: Play, play: Play) -> Verdict:
        """Grade a play of a game's roll against another that is known to be the best."""
        return await self._result(_comparing(game, best, play))

    async def comment(
        self,
        worse: Verdict,
        voice: Voice = TO_THE_MOVER,
        has_what_if: bool = True,
        topic: tuple[str, ...] = (),
    ) -> Comment:
        """Explain why the advised play is better, by a principle of `topic` if any applies."""
        task = _diagnosing(worse, has_what_if, topic)
        # After a nudge, only the what-if is left to find.
        brief = self._ready(_diagnosing(worse, False, topic))
        shortcut = partial(with_what_if, brief) if has_what_if and brief else None
        return comment(await self._result(task, shortcut=shortcut), voice)

    async def simple_reason(
        self, worse: Verdict, voice: Voice, is_a_correction: bool = False
    ) -> WordedReason:
        """Explain why the advised play is better, in one sentence for a beginner."""
        diagnosis = await self._result(_diagnosing(worse, False, ()))
        return simple_reason(diagnosis.explanation, voice, is_a_correction)

    async def replies(self, result: Position, stakes: Stakes) -> Replies:
        """Find the opponent's best play of each roll, after a play that left `result`."""
        return await self._result(partial(replies, result, stakes))

    async def outlook(self, fork: Fork) -> Outlook:
        """Find how two plays turn out four turns later."""
        return await self._result(partial(outlook, fork))

    async def cube(self, game: Game) -> CubeValues:
        """Work out the values of doubling, where the side on roll may double or just has."""
        return await self._result(partial(search_cube, game.position, game.movers_stakes))

    async def cube_by_score(self, game: Game) -> CubeByScore:
        return await self._result(partial(cube_by_score, game.position, game.movers_stakes))

    async def plays_by_score(self, real: Assessment) -> dict[Landmark, Assessment]:
        return await self._result(partial(plays_by_score, real.position, real.roll, real.best))

    async def screened_cube(self, game: Game) -> CubeValues:
        """Estimate the values of doubling, or search as `cube` does if it is a real decision."""
        return await self._result(partial(screen_cube, game.position, game.movers_stakes))

    async def cube_turn(self, turn: CubeTurn) -> CubeValues:
        """Work out the values by which a choice with the cube is graded."""
        return await self._result(cube_task(turn))

    async def cube_comment(
        self,
        verdict: CubeVerdict,
        voice: Voice = TO_THE_MOVER,
        has_what_if: bool = True,
        topic: tuple[str, ...] = (),
    ) -> CubeComment:
        """Explain the right choice with the cube. `Voice.mover` is the side that may double."""
        task = _explaining(verdict.game, verdict.values, has_what_if, topic)
        return with_redoubling(cube_comment(await self._result(task), voice), verdict)

    async def run(self, task: partial[T]) -> T:
        """Have the engine run a task whose result nobody else will ask for."""
        return await asyncio.wrap_future(self.engine.submit(task, self._priority))

    async def _check_ahead(self, position: Position, roll: Roll, stakes: Stakes) -> None:
        found = await self._result(partial(analyse, position, roll, stakes=stakes), Priority.AHEAD)
        for verdict in found.ranking()[:_CHECKED_AHEAD]:
            if self.engine.is_idle:
                await self.including(found, verdict.play, priority=Priority.AHEAD)

    async def _explain_cube_ahead(self, game: Game, topic: tuple[str, ...]) -> None:
        position, stakes = game.position, game.movers_stakes
        if game.phase is not Phase.DOUBLED:
            screened = await self._result(partial(screen_cube, position, stakes), Priority.AHEAD)
            if not is_near_a_double(screened):
                return
        values = await self._result(partial(search_cube, position, stakes), Priority.AHEAD)
        self._once(_explaining(game, values, topic=topic), Priority.AHEAD)

    async def _compare_ahead(self, comparing: partial[Verdict], topic: tuple[str, ...]) -> None:
        worse = await self._result(comparing, Priority.AHEAD)
        self._once(_diagnosing(worse, True, topic), Priority.AHEAD)

    def _in_the_background(self, work: Coroutine[Any, Any, None]) -> None:
        """Start work that nobody waits for, and whose failure does not matter, on the loop."""

        async def quietly() -> None:
            with suppress(EngineError):
                await work

        # The loop alone would not keep a task from being collected.
        task = asyncio.create_task(quietly())
        self._preparing.add(task)
        task.add_done_callback(self._preparing.discard)

    async def _result(
        self, task: partial[T], priority: Priority | None = None, shortcut: partial[T] | None = None
    ) -> T:
        # Others may be waiting for the same task, so one who gives up must not cancel it.
        return await asyncio.shield(asyncio.wrap_future(self._once(task, priority, shortcut)))

    def _ready(self, task: partial[T]) -> T | None:
        """Return a task's result if it is ready, or else None."""
        with self._lock:
            known = self._recent.get(_key(task))
        if not (known and known.future.done()) or _has_failed(known.future):
            return None
        result: T = known.future.result()
        return result

    def _once(
        self,
        task: partial[T],
        priority: Priority | None = None,
        shortcut: partial[T] | None = None,
    ) -> Future[T]:
        """Submit a task unless it is known. `shortcut` is a quicker one with the same result."""
        key, priority = _key(task), self._priority if priority is None else priority
        with self._lock:
            known = self._recent.get(key)
            # What has been waiting its turn behind live work is submitted again, as live work.
            if known and priority < known.priority:
                known.future.cancel()
            if known and not _has_failed(known.future):
                future, priority = known.future, min(priority, known.priority)
            else:
                future = self.engine.submit(shortcut or task, priority)
            self._recent[key] = _Submitted(future, priority)
        return future


def _key(task: partial[Any]) -> object:
    return task.func, *task.args, *task.keywords.values()


def _diagnosing(
    worse: Verdict, has_what_if: bool, topic: tuple[str, ...] = ()
) -> partial[Diagnosis]:
    return partial(diagnose, worse, has_what_if=has_what_if, topic=topic)


def _comparing(game: Game, best: Play, play: Play) -> partial[Verdict]:
    assert game.roll
    return partial(compare, game.position, game.roll, best, play, game.movers_stakes)


def _explaining(
    game: Game, values: CubeValues, has_what_if: bool = True, topic: tuple[str, ...] = ()
) -> partial[CubeExplanation]:
    """Make the one task that explains a cube decision, for a hint and for either verdict."""
    return partial(
        explain_cube, CubeVerdict.advised(game, values), has_what_if=has_what_if, topic=topic
    )


def _has_failed(future: Future[Any]) -> bool:
    return future.cancelled() or (future.done() and future.exception() is not None)
