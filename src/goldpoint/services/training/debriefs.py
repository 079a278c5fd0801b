"""How a practice position went."""

from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.course.practice import Practice, practice, practices
from goldpoint.course.progress import PRACTICE
from goldpoint.rules.errors import IllegalError
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.log import GameLog
from goldpoint.services.training.course import Course


class Debrief(NamedTuple):
    practice: Practice
    is_reached: bool
    turns: int
    errors: int
    following: Practice


@dataclass(frozen=True)
class Debriefs:
    log: GameLog
    coaching: Coaching
    course: Course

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
        solved = self.course.progress(learner).solved(PRACTICE)
        if outcome.is_reached and chosen.name not in solved:
            self.course.record(learner, PRACTICE, chosen.name, True)
        every = list(practices().values())
        following = every[(every.index(chosen) + 1) % len(every)]
        return Debrief(chosen, outcome.is_reached, len(outcome.turns), errors, following)
