from functools import reduce

import pytest

from goldpoint.rules.actions import CubeAction, Moved, MovedIllegally, Opened, Resigned, Rolled
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import IllegalError, InvalidError
from goldpoint.rules.game import Game, Phase, Result
from goldpoint.rules.notation import format_play
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.boards import board, random_turns
from harness.refusals import refused

WHITE, BLACK = Side.WHITE, Side.BLACK
DOUBLE, TAKE, PASS, BEAVER, RACCOON = CubeAction
WITH_CUBE = Stakes(Cube())
LAST_CHECKER_OFF = (Rolled(Roll(2, 1)), Moved(((1, 2),)))


def played(game, *actions):
    return reduce(Game.after, actions, game)


def to_roll(position=START, stakes=WITH_CUBE, turn=WHITE):
    return Game(position, turn, Phase.ROLL, stakes=stakes)


def test_an_opening_tie_is_thrown_again():
    assert played(Game(), Opened(4, 4), Opened(1, 1)) == Game()


@pytest.mark.parametrize(("opening", "turn"), [(Opened(3, 1), WHITE), (Opened(1, 3), BLACK)])
def test_the_higher_die_starts_and_plays_both_numbers(opening, turn):
    game = Game().after(opening)
    assert (game.turn, game.phase, game.roll) == (turn, Phase.MOVE, Roll(3, 1))


def test_each_side_keeps_its_own_checkers_whoever_opens():
    position = board("13x2", "20x3")
    assert Game(position).after(Opened(1, 3)).seen_by(WHITE) == position


def test_a_play_passes_the_turn():
    game = played(Game(), Opened(3, 1), Moved(((8, 3), (6, 1))))
    assert (game.turn, game.phase, game.roll) == (BLACK, Phase.ROLL, None)
    assert game.seen_by(WHITE) == board("24x2 13x5 8x2 6x4 5x2", "1x2 12x5 17x3 19x5")
    assert game.position == game.seen_by(WHITE).flipped()
    assert format_play(game.last_play.steps) == "8/5 6/5"
    assert game.after(Rolled(Roll(2, 1))).last_play is None


def test_a_turn_with_no_move_passes():
    position = board("bar", "19x2")
    game = played(to_roll(position), Rolled(Roll(6, 6)), Moved(()))
    assert (game.turn, game.seen_by(WHITE)) == (BLACK, position)


def test_a_recorded_illegal_play_stands():
    result = board("24x2 13x5 8x3 6x4 2", "1x2 12x5 17x3 19x5")
    game = played(Game(), Opened(2, 1), MovedIllegally(result))
    assert (game.turn, game.seen_by(WHITE), game.last_play) == (BLACK, result, None)


@pytest.mark.parametrize("seed", range(10))
def test_a_random_game_replays_to_its_end(seed):
    game = to_roll(stakes=Stakes())
    for position, roll, steps in random_turns(seed):
        assert (game.phase, game.position) == (Phase.ROLL, position)
        mover = game.turn
        game = played(game, Rolled(roll), Moved(tuple((step.origin, step.die) for step in steps)))
    assert (game.phase, game.result.winner) == (Phase.OVER, mover)
    assert game.result.points == game.seen_by(mover).points_won


@pytest.mark.parametrize(
    ("loser", "points"),
    [
        ("19x14", 1),
        ("19x13 bar", 1),
        ("19x15", 2),
        ("19x14 7", 2),
        ("19x14 6", 3),
        ("19x14 bar", 3),
    ],
)
@pytest.mark.parametrize("winner", Side)
def test_singles_gammons_and_backgammons(loser, points, winner):
    game = played(to_roll(board("1", loser), Stakes(), winner), *LAST_CHECKER_OFF)
    assert (game.phase, game.result) == (Phase.OVER, Result(winner, points, points))
    assert (game.score(winner), game.score(winner.opponent)) == (points, 0)


@pytest.mark.parametrize(
    ("stakes", "points"),
    [
        (Stakes(Cube(4, BLACK)), 8),
        (Stakes(Cube(), jacoby=True), 1),
        (Stakes(Cube(2, BLACK), jacoby=True), 4),
    ],
)
def test_the_cube_multiplies_a_gammon_and_jacoby_needs_it_turned(stakes, points):
    game = played(to_roll(board("1", "19x15"), stakes), *LAST_CHECKER_OFF)
    assert game.result == Result(WHITE, 2, points)


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("before", [(), (Rolled(Roll(2, 1)),), (DOUBLE,)])
def test_either_side_may_resign_at_any_moment(side, before):
    game = played(to_roll(stakes=Stakes(Cube(2, WHITE))), *before, Resigned(side, 2))
    assert game.result == Result(side.opponent, 2, 4, resigned=True)


@pytest.mark.parametrize("level", [0, 4, -1])
def test_only_a_single_a_gammon_or_a_backgammon_can_be_resigned(level):
    with pytest.raises(InvalidError):
        Resigned(WHITE, level)


def test_a_taken_double_gives_the_taker_the_cube_and_the_doubler_rolls():
    game = played(to_roll(), DOUBLE, TAKE)
    assert (game.turn, game.phase, game.stakes.cube) == (WHITE, Phase.ROLL, Cube(2, BLACK))


def test_a_passed_double_wins_the_stake_as_it_stood():
    game = played(to_roll(stakes=Stakes(Cube(2, WHITE))), DOUBLE, PASS)
    assert game.result == Result(WHITE, 1, 2)


def test_a_beaver_doubles_again_and_keeps_the_cube():
    game = played(to_roll(stakes=Stakes(Cube(), beavers=True)), DOUBLE, BEAVER)
    assert (game.turn, game.stakes.cube) == (WHITE, Cube(4, BLACK))


@pytest.mark.parametrize(
    "stakes",
    [
        Stakes(),
        Stakes(Cube(2, BLACK)),
        Stakes(Cube(), 5, 2, 4, crawford=True),
        Stakes(Cube(2, WHITE), 5, 3, 0),
    ],
    ids=["no cube", "the opponent's cube", "Crawford game", "dead cube"],
)
def test_when_there_is_no_doubling(stakes):
    with refused(IllegalError, r"cube|Crawford"):
        to_roll(stakes=stakes).after(DOUBLE)


@pytest.mark.parametrize(
    ("game", "action", "words"),
    [
        (Game(), Rolled(Roll(2, 1)), "opening roll"),
        (to_roll(), Opened(2, 1), "Roll the dice first"),
        (to_roll(), Moved(((8, 3), (6, 1))), "Roll the dice first"),
        (to_roll(), TAKE, "Roll the dice first"),
        (Game().after(Opened(3, 1)), Rolled(Roll(2, 1)), "must be played"),
        (Game().after(Opened(3, 1)), DOUBLE, "must be played"),
        (Game().after(Opened(3, 1)), Moved(()), "still have a 3 and a 1"),
        (to_roll().after(DOUBLE), Rolled(Roll(2, 1)), "taken or passed"),
        (to_roll().after(DOUBLE), DOUBLE, "taken or passed"),
        (to_roll().after(DOUBLE), BEAVER, "Beavers are not allowed"),
        (Game().after(Resigned(WHITE, 1)), Resigned(BLACK, 1), "game is over"),
        (to_roll(board("6x2", "")), Rolled(Roll(2, 1)), "game is over"),
    ],
)
def test_an_action_out_of_turn_says_what_is_due(game, action, words):
    with refused(IllegalError, words):
        game.after(action)


def test_a_die_must_have_a_real_face():
    with pytest.raises(InvalidError):
        Game().after(Opened(7, 1))


def test_a_score_cannot_be_past_the_end_of_the_match():
    with refused(InvalidError, "past the end"):
        Stakes(Cube(), 5, 5, 0)
