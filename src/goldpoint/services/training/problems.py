"""This module turns a card's problem into an exercise."""

from collections.abc import Sequence

from goldpoint.course.exercises import CubeExercise, ExerciseWords, StrategyExercise
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.services.analysis.problems import Problem
from goldpoint.words.catalogue import say


def reminder(played: Sequence[str], is_wrong: bool) -> str:
    """Word what a card or a retry says of the learner's earlier choices, before it is answered."""
    if not is_wrong:
        return say(Message.of("problem.no_mistake"))
    if CubeAction.BEAVER in played:
        return say(Message.of("problem.beavered"))
    if CubeAction.RACCOON in played:
        return say(Message.of("problem.raccooned"))
    return say(Message.of("problem.met_before"))


def exercise_of(problem: str, teach: str | None = None) -> StrategyExercise | CubeExercise:
    """Make the exercise that asks a problem. The learner is White, whichever side they played."""
    teach = teach or say(Message.of("problem.met_before"))
    position, stakes, roll, is_answering = Problem.parse(problem)
    if stakes.jacoby and stakes.points(2) == stakes.points(1):
        teach = f"{teach} {say(Message.of('problem.jacoby'))}"
    if roll is None:
        task = Message.of("problem.answer") if is_answering else Message.of("problem.double")
        return CubeExercise(
            name=problem,
            words=ExerciseWords(teach=teach, task=task, right=Message.of("problem.right_choice")),
            position=position.flipped() if is_answering else position,
            stakes=stakes.seen_by(Side.BLACK) if is_answering else stakes,
            is_answering=is_answering,
        )
    return StrategyExercise(
        name=problem,
        words=ExerciseWords(
            teach=teach,
            task=Message.of("problem.play", roll=roll),
            right=Message.of("problem.right_play"),
        ),
        position=position,
        stakes=stakes,
        roll=roll,
    )
