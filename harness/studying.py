"""These helpers use the leaks, the cube school, Guess the move, collections and homework."""

from goldpoint.coach.reviews.tendencies import Tendency
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import Side
from goldpoint.services.training.cube_school import CubeGuess
from goldpoint.services.training.guessing import Run
from goldpoint.services.training.questions import Question
from harness.loop import awaited

_BLUNDER = [(24, 3), (21, 1)]


def guess_a_move(services, learner, run):
    """Answer the run's next choice, which must be a play, with the first legal one."""
    place = services.guessing.standing(learner, run).next_place
    exercise, _ = awaited(services.guessing.open(learner, run, place))
    moves = legal_plays(exercise.position, exercise.roll)[0].moves
    awaited(services.guessing.answer(learner, run, place, moves, None))


def study_everything(services, learner, pupil):
    """Use each way of studying once, so as to leave a row in each of their tables."""
    services.leak_training.begin(learner, Tendency.TOO_SAFE)
    position = services.cube_school.next_position(learner).id
    awaited(services.cube_school.answer(learner, position, CubeGuess(70, True, True)))
    guess_a_move(services, learner, Run("blitz", Side.WHITE))
    collection = services.collections.create(learner, "Openings")
    name = services.collections.save(learner, collection, Question("4HPwATDgc/ABMA", "31"), "Hm")
    awaited(services.collection_drill.answer(learner, collection, name, _BLUNDER, None))
    services.classes.open_link(learner, collection)
    token = services.collections.open(learner, collection).collection.token
    services.homework.join(pupil, token, "Bø")
    awaited(services.homework.answer(pupil, token, name, _BLUNDER, None))
