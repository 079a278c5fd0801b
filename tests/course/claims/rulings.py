"""What the rules and the coach do about the opening, the cube and the score, found by trying."""

from goldpoint.coach.grading.analysis import analyse
from goldpoint.course.boards import read_board
from goldpoint.course.lesson_files import lessons
from goldpoint.rules.actions import Opened
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.sparring import engine
from tests.course.claims.scene import ExerciseScene

_MATCH = Stakes(Cube(), 5)


def lesson(path):
    """An exercise, with its answer."""
    name, exercise_name = path.split("/")
    exercise = lessons()[name].exercises[exercise_name]
    return ExerciseScene(exercise, exercise.answer if hasattr(exercise, "roll") else None)


def the_higher_die_starts():
    return [Game().after(Opened(*dice)).turn for dice in ((5, 2), (2, 5))] == list(Side)


def a_tie_is_thrown_again():
    return Game().after(Opened(3, 3)).phase is Phase.OPENING


def the_book_yields_to_a_hit():
    reply = analyse(read_board("24x2 13x5 8x3 6x5", "1x2 12x4 17x3 19x5 20"), Roll(4, 3), engine())
    return reply.best.result not in reply.book


def the_advised_play_has_most_equity():
    analysis = analyse(START, Roll(3, 1), engine())
    equities = [analysis.equity(verdict) for verdict in analysis.ranking()]
    return equities[0] > max(equities[1:])


def only_the_owner_may_double():
    return [_MATCH.doubled(Side.BLACK).may_double(side) for side in Side] == [False, True]


def jacoby_waits_for_the_cube():
    stakes = Stakes(Cube(), jacoby=True)
    turned = stakes.doubled(Side.BLACK)
    return stakes.points(2) == stakes.points(1) and turned.points(2) > turned.points(1)


def points_short_at_crawford():
    """How far from winning a player has come when the next game is the Crawford game."""
    return [_MATCH.length - won for won in range(5) if _MATCH.following(won, 0).crawford]


def crawford_forbids_doubling():
    return not any(map(_MATCH.following(4, 0).may_double, Side))


def spare_points_are_worthless():
    return _MATCH.following(5, 0) == _MATCH.following(8, 0)


def the_trailer_doubles_after_crawford():
    values = engine().cube(START, Stakes(Cube(), 5, 3, 4))
    return min(values.double_take, 1) >= values.no_double - 0.02


def gammons_raise_the_take_point():
    risky = lesson("the-cube/gammon-risk")
    return risky.wins > risky.cube.take_point and risky.cube.double_take > 1
