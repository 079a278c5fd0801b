"""This module gives a problem a small board for lists, and an address on the analysis board."""

from dataclasses import replace

from goldpoint.course.exercises import CubeExercise, StrategyExercise
from goldpoint.rules.game import Game
from goldpoint.rules.position import Side
from goldpoint.web.board.addresses import analysis_address
from goldpoint.web.board.pictures import past_cube, still_picture
from goldpoint.web.board.wire import Diagram


def diagram_of_exercise(exercise: StrategyExercise | CubeExercise) -> Diagram:
    drawn = still_picture(exercise.position, exercise.game.roll, Side.WHITE, Side.WHITE)
    is_doubled = isinstance(exercise, CubeExercise) and exercise.is_answering
    cube = past_cube(exercise.stakes.cube, is_doubled)
    return Diagram(picture=drawn, marks=[], badges={}, cube=cube)


def diagram_of_game(game: Game) -> Diagram:
    """Draw the board of a game in which White is on roll."""
    drawn = still_picture(game.position, game.roll, Side.WHITE, Side.WHITE)
    return Diagram(picture=drawn, marks=[], badges={}, cube=past_cube(game.stakes.cube))


def address_of_exercise(exercise: StrategyExercise | CubeExercise) -> str:
    game = exercise.game
    return analysis_address(replace(game, turn=Side.WHITE, stakes=game.movers_stakes))
