"""A position that someone has set as a question, by a link. Nothing about it is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from goldpoint.course.exercises import Exercise
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Phase
from goldpoint.rules.messages import Message
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import read_cube_decision, read_start
from goldpoint.services.review.cards import IS_DOUBLED, MAY_DOUBLE
from goldpoint.services.training.marking import Marking, mark_again, prepare
from goldpoint.services.training.problems import exercise_of
from goldpoint.words.catalogue import say


@dataclass(frozen=True)
class Question:
    position: str
    roll: str = ""
    is_doubled: bool = False


@dataclass(frozen=True)
class Questions:
    """Each method raises an `InputError` unless the position holds a choice."""

    advisor: Advisor

    def open(self, question: Question) -> Exercise:
        return prepare(_exercise(question), self.advisor)

    def answer(
        self, question: Question, moves: Sequence[tuple[int, int]], number: int | None
    ) -> Marking:
        return mark_again(_exercise(question), moves, number, self.advisor)


def _exercise(question: Question) -> Exercise:
    game = read_start(question.position, question.roll)
    if game.roll is None:
        read_cube_decision(question.position)
    of_cube = IS_DOUBLED if question.is_doubled else MAY_DOUBLE
    identifier = format_id(replace(game, phase=Phase.ROLL, roll=None))
    teach = say(Message.of("problem.set_by_someone"))
    return exercise_of(f"{identifier} {game.roll or of_cube}", teach)
