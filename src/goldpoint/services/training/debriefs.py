"""A debrief says how a practice position went."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.grading.verdict import Verdict
from goldpoint.course.practice import GoalOutcome, Practice, practice, practices
from goldpoint.course.progress import PRACTICE
from goldpoint.course.reach import was_out_of_reach, was_passed_over
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.record import Record
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.options import Options
from goldpoint.services.threads import in_thread
from goldpoint.store.play.games import StoredGame
from goldpoint.store.training import attempts


class Debrief(NamedTuple):
    practice: Practice
    outcome: GoalOutcome
    errors: int
    was_out_of_reach: bool
    """The goal was missed, and no way of playing the dice that came would have reached it."""
    was_unlucky: bool
    """The goal was missed though every play was the coach's, and none gave up a chance of it."""
    following: Practice
    is_game_over: bool


def record_goal(connection: Connection, stored: StoredGame, record: Record) -> None:
    """Tick a practice position off if what `record` adds to its game reaches the goal."""
    chosen = practices().get(Options(**stored.match.options).practice)
    outcome = chosen.outcome(record) if chosen else None
    if chosen and outcome and outcome.is_reached and outcome.turns[-1].seq >= stored.record.seq:
        attempts.add_attempt(connection, stored.match.owner, PRACTICE, chosen.name, True)


@dataclass(frozen=True)
class Debriefs:
    log: GameLog
    coaching: Coaching

    async def debrief(self, learner: str, game_id: str) -> Debrief:
        """Sum up a practice game. Raises `IllegalError` while its goal can still be reached."""
        viewed = await in_thread(self.log.view, learner, game_id)
        chosen = practice(viewed.game.options.practice)
        outcome = chosen.outcome(viewed.game.record)
        if outcome is None:
            raise IllegalError("illegal_action.goal_is_open")
        verdicts = []
        for turn in (each.scored for each in outcome.turns):
            viewed = await self.coaching.with_verdict(viewed, turn)
            verdicts.append(viewed.game.verdicts[turn.seq])
        errors = sum(verdict.grade.is_error for verdict in verdicts)
        is_missed = not outcome.is_reached and not outcome.is_cut_short
        is_out_of_reach = is_missed and was_out_of_reach(chosen, outcome.turns)
        is_unlucky = (
            is_missed
            and _played_as_advised(outcome, verdicts)
            and not was_passed_over(chosen, outcome.turns)
        )
        every = list(practices().values())
        following = every[(every.index(chosen) + 1) % len(every)]
        return Debrief(
            chosen, outcome, errors, is_out_of_reach, is_unlucky, following, viewed.game.is_finished
        )


def _played_as_advised(outcome: GoalOutcome, verdicts: Sequence[Verdict]) -> bool:
    pairs = zip(outcome.turns, verdicts, strict=True)
    return all(turn.play.result == verdict.best.result for turn, verdict in pairs)
