"""A card's problem as an exercise."""

from goldpoint.course.exercises import CubeExercise, StrategyExercise
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.services.review.cards import IS_DOUBLED, MAY_DOUBLE
from goldpoint.words.catalogue import say


def exercise_of(problem: str, teach: str | None = None) -> StrategyExercise | CubeExercise:
    """The exercise that asks a problem, with the learner as White whichever side they played."""
    teach = teach or say(Message.of("problem.met_before"))
    identifier, asked = problem.split()
    game = parse_id(identifier)
    position, stakes = game.position, game.stakes
    if asked in (MAY_DOUBLE, IS_DOUBLED):
        is_answering = asked == IS_DOUBLED
        task = Message.of("problem.answer") if is_answering else Message.of("problem.double")
        return CubeExercise(
            name=problem,
            teach=teach,
            task=say(task),
            position=position.flipped() if is_answering else position,
            stakes=stakes.seen_by(Side.BLACK) if is_answering else stakes,
            right=say(Message.of("problem.right_choice")),
            is_answering=is_answering,
        )
    roll = Roll.parse(asked)
    return StrategyExercise(
        name=problem,
        teach=teach,
        task=say(Message.of("problem.play", roll=roll)),
        position=position,
        stakes=stakes,
        right=say(Message.of("problem.right_play")),
        roll=roll,
    )
