"""How a practice position went."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.course.practice import Outcome, Practice, practice, practices
from goldpoint.course.progress import PRACTICE
from goldpoint.course.reach import was_out_of_reach
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.record import Record
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.options import Options
from goldpoint.store import attempts
from goldpoint.store.games import StoredGame


class Debrief(NamedTuple):
    practice: Practice
    outcome: Outcome
    errors: int
    was_out_of_reach: bool
    """The goal was missed, and no way of playing the dice that came would have reached it."""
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

    def debrief(self, learner: str, game_id: str) -> Debrief:
        """Sum up a practice game. Raises `IllegalError` while its goal can still be reached."""
        viewed = self.log.view(learner, game_id)
        chosen = practice(viewed.game.options.practice)
        outcome = chosen.outcome(viewed.game.record)
        if outcome is None:
            raise IllegalError("illegal_action.goal_is_open")
        errors = 0
        for turn in (each.scored for each in outcome.turns):
            viewed = self.coaching.with_verdict(viewed, turn)
            errors += viewed.game.verdicts[turn.seq].grade.is_error
        is_missed = not outcome.is_reached and not outcome.is_cut_short
        blames_dice = is_missed and was_out_of_reach(chosen, outcome.turns)
        every = list(practices().values())
        following = every[(every.index(chosen) + 1) % len(every)]
        return Debrief(chosen, outcome, errors, blames_dice, following, viewed.game.is_finished)
