"""Reviewing finished games, in the background."""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import TypeVar

from goldpoint.coach.cube import cube_question
from goldpoint.coach.review import (
    Decision,
    GameReview,
    decisions,
    judge_turn,
    luck,
    sum_up,
)
from goldpoint.engine.protocol import EngineError, Evaluator
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.record import CubeTurn, Record, Turn
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.errors import OverLimitError, StorageError
from goldpoint.services.play.table import Table
from goldpoint.services.play.verdict_codec import encode_cube_values, encode_verdict
from goldpoint.services.review.summary import LUCK, Summary
from goldpoint.services.training.mistakes import new_card
from goldpoint.store import cards, games, learners
from goldpoint.store import reviews as store
from goldpoint.store.database import Database

MOST_WAITING = 100
_LOOK_AGAIN_SECONDS = 10
"""For a review that failed, or that another server left."""
_log = logging.getLogger(__name__)

T = TypeVar("T")


class Reviews:
    """What is waiting, and each verdict as it is made, is in the database, so a restart loses none.

    One thread asks the engine one question at a time, and lets those of live games go first.
    """

    def __init__(self, database: Database, advisor: Advisor, clock: Callable[[], datetime]) -> None:
        self._database, self._advisor, self._clock = database, advisor, clock
        self._wake, self._closing = threading.Event(), threading.Event()
        self._failed: set[str] = set()
        self._thread = threading.Thread(target=self._work, name="reviews", daemon=True)
        self._thread.start()

    def request(self, table: Table) -> None:
        if not table.is_finished:
            raise IllegalError("illegal_action", "A game is reviewed once it is over.")
        with self._database.writing_once() as connection:
            store.request(connection, table.id)
        self.wake()

    def require_room(self, learner: str) -> None:
        """Raises `OverLimitError` if the learner has a long queue of games to be reviewed."""
        with self._database.reading() as connection:
            if store.count_waiting(connection, learner) >= MOST_WAITING:
                message = "Many of your games are still being reviewed. Import more after that."
                raise OverLimitError(message, 60)

    def wake(self) -> None:
        self._wake.set()

    def review(self, table: Table) -> GameReview | None:
        """None until it is ready, and `table` holds its verdicts."""
        with self._database.reading() as connection:
            stored = store.find(connection, table.id)
        if stored is None or table.judged_share < 1:
            return None
        summary, lucks = stored
        tallies = Summary.model_validate(summary).tallies
        return GameReview(_decisions(table), LUCK.validate_python(lucks), tallies)

    def close(self) -> None:
        self._closing.set()
        self.wake()
        self._thread.join()

    def _work(self) -> None:
        while not self._closing.is_set():
            self._wake.clear()
            # One game that cannot be reviewed must not hold up the rest.
            if not any(self._attempt(*each) for each in self._queue()):
                self._wake.wait(_LOOK_AGAIN_SECONDS)

    def _queue(self) -> list[tuple[str, str]]:
        """Learners with the fewest games waiting come first, so a large import delays no other."""
        try:
            with self._database.reading() as connection:
                waiting = [
                    each for each in store.waiting(connection) if each[1] not in self._failed
                ]
        except StorageError:
            return []
        counts = Counter(learner for learner, _ in waiting)
        return sorted(waiting, key=lambda each: counts[each[0]])

    def _attempt(self, learner: str, game_id: str) -> bool:
        try:
            with self._database.claim(f"review {game_id}") as is_free:
                if is_free:
                    self._make(learner, game_id)
        except (EngineError, StorageError) as error:
            _log.warning("A review will be tried again: %s", error)
            return False
        except Exception:
            # The thread has to outlive a fault in one game, or no other would be reviewed.
            _log.exception("Game %s could not be reviewed.", game_id)
            self._failed.add(game_id)
            return False
        return is_free

    def _make(self, learner: str, game_id: str) -> None:
        if not (table := self._table(learner, game_id)):
            return
        record, judged = table.record, table.verdicts.keys() | table.cube_verdicts.keys()
        choices: list[Turn | CubeTurn] = [*record.tries, *record.cube_turns]
        for choice in choices:
            if self._closing.is_set():
                return
            if choice.seq not in judged:
                self._judge(game_id, choice)
        lucks = {
            turn.seq: self._ask(partial(luck, turn, record.is_opening(turn)))
            for turn in record.turns
        }
        if table := self._table(learner, game_id):
            self._save(
                learner, table, self._ask(partial(_sum_up, record, _decisions(table), lucks))
            )

    def _judge(self, game_id: str, choice: Turn | CubeTurn) -> None:
        if isinstance(choice, Turn):
            found = encode_verdict(self._ask(partial(judge_turn, choice)))
        else:
            found = encode_cube_values(self._ask(cube_question(choice)))
        with self._database.writing_once() as connection:
            games.add_verdict(connection, game_id, choice.seq, found)

    def _ask(self, question: partial[T]) -> T:
        self._advisor.give_way()
        return self._advisor.engine.run(question)

    def _save(self, learner: str, table: Table, review: GameReview) -> None:
        now = self._clock()
        summary = Summary.of(review, table.record.game.result).model_dump(mode="json")
        mistakes = [
            new_card(decision, now)
            for decision in review.decisions
            if decision.is_mistake and decision.side is not table.options.computer
        ]
        with self._database.writing() as connection:
            learners.lock(connection, learner)
            store.finish(connection, table.id, summary, {str(k): v for k, v in review.luck.items()})
            for card in mistakes:
                cards.add_card(connection, learner, card)

    def _table(self, learner: str, game_id: str) -> Table | None:
        """None if it has been deleted meanwhile."""
        with self._database.reading() as connection:
            stored = games.find_game(connection, learner, game_id)
        return Table.of(stored) if stored else None


def _sum_up(
    record: Record, found: list[Decision], lucks: dict[int, float], evaluator: Evaluator
) -> GameReview:
    """It asks nothing, but finding each error's idea is slow enough to give to a worker."""
    return sum_up(record, found, lucks)


def _decisions(table: Table) -> list[Decision]:
    return decisions(table.record, table.verdicts, table.cube_verdicts, table.hinted)
