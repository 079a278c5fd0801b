"""A card's problem as an exercise."""

from goldpoint.course.exercises import CubeExercise, StrategyExercise
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.services.analysis.problems import Problem
from goldpoint.words.catalogue import say


def exercise_of(problem: str, teach: str | None = None) -> StrategyExercise | CubeExercise:
    """The exercise that asks a problem, with the learner as White whichever side they played."""
    teach = teach or say(Message.of("problem.met_before"))
    position, stakes, roll, is_answering = Problem.parse(problem)
    if roll is None:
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
    return StrategyExercise(
        name=problem,
        teach=teach,
        task=say(Message.of("problem.play", roll=roll)),
        position=position,
        stakes=stakes,
        right=say(Message.of("problem.right_play")),
        roll=roll,
    )
