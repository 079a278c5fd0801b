"""Reviewing games that are not stored, with the engine kept busy from the first to the last."""

from collections.abc import Generator, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from goldpoint.coach.cube import CubeVerdict, cube_question
from goldpoint.coach.review import GameReview, decisions, judge_turn, luck, sum_up
from goldpoint.engine.protocol import Engine
from goldpoint.rules.game import Phase
from goldpoint.rules.record import Record

T = TypeVar("T")


def review_games(
    records: Iterable[Record], engine: Engine, at_once: int
) -> Generator[GameReview, None, None]:
    """In order, with that many questions at once. Closing it drops those still to be asked."""
    threads = ThreadPoolExecutor(at_once)
    try:
        for questions in [_Questions(record, engine, threads) for record in records]:
            yield questions.answered()
    finally:
        threads.shutdown(cancel_futures=True)


class _Questions:
    def __init__(self, record: Record, engine: Engine, threads: Executor) -> None:
        def ask(question: partial[T]) -> Future[T]:
            return threads.submit(engine.run, question)

        self._record = record
        self._plays = {turn.seq: ask(partial(judge_turn, turn)) for turn in record.tries}
        self._cubes, values = {}, None
        for choice in record.cube_turns:
            # An answer is graded by the values of the double before it.
            if values is None or choice.game.phase is not Phase.DOUBLED:
                values = ask(cube_question(choice))
            self._cubes[choice.seq] = values
        self._lucks = {t.seq: ask(partial(luck, t, record.is_opening(t))) for t in record.turns}

    def answered(self) -> GameReview:
        record = self._record
        plays = {seq: verdict.result() for seq, verdict in self._plays.items()}
        cubes = {
            choice.seq: CubeVerdict(choice.game, self._cubes[choice.seq].result(), choice.action)
            for choice in record.cube_turns
        }
        lucks = {seq: work.result() for seq, work in self._lucks.items()}
        return sum_up(record, decisions(record, plays, cubes), lucks)
