"""A card's problem as an exercise."""

from goldpoint.course.exercises import CubeExercise, StrategyExercise
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import Side
from goldpoint.services.review.cards import IS_DOUBLED, MAY_DOUBLE


def exercise_of(
    problem: str, teach: str = "You have met this position before, and there was a better choice."
) -> StrategyExercise | CubeExercise:
    """With the learner as White, whichever side they played."""
    identifier, asked = problem.split()
    game = parse_id(identifier)
    position, stakes = game.position, game.stakes
    if asked in (MAY_DOUBLE, IS_DOUBLED):
        is_answering = asked == IS_DOUBLED
        return CubeExercise(
            name=problem,
            teach=teach,
            task="Black doubles. Take or pass?" if is_answering else "Double, or just roll?",
            position=position.flipped() if is_answering else position,
            stakes=stakes.seen_by(Side.BLACK) if is_answering else stakes,
            right="That is the better choice.",
            is_answering=is_answering,
        )
    roll = Roll.parse(asked)
    return StrategyExercise(
        name=problem,
        teach=teach,
        task=f"Find the best play with {roll}.",
        position=position,
        stakes=stakes,
        right="That is the best play.",
        roll=roll,
    )
