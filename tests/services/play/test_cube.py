import pytest

from goldpoint.rules.actions import CubeAction
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Phase
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from goldpoint.words.catalogue import say
from harness.boards import board
from harness.games import Sitting
from harness.refusals import refused
from harness.site import set_up

WHITE, BLACK = Side
DOUBLE, TAKE, PASS, *_ = CubeAction
SINGLE, GAMMON = board("1", "19x5"), board("1", "13x15")


class Friends(Sitting):
    """Two players, at the latest game of their match."""

    def __init__(self, services, position, at):
        super().__init__(
            services, set_up(services, position, at=at, mode="two_players", stakes="match")
        )

    def finish(self):
        return self.move([(1, self.roll().game.roll.high)]).game.result

    def next_game(self):
        self.id = self.services.matches.play_again(PERSONAL, self.id)
        return self.record.game.stakes


def test_the_crawford_game_comes_once_and_then_the_cube_is_back(services):
    friends = Friends(services, SINGLE, Stakes(Cube(), 5, 3, 0))
    friends.finish()
    crawford = friends.next_game()
    assert (crawford.crawford, crawford.white_score) == (True, 4)
    assert all("Crawford game" in say(crawford.why_not_double(side)) for side in Side)

    friends.resign(1)
    after = friends.next_game()
    assert (after.crawford, after.black_score) == (False, 1)
    assert after.may_double(BLACK)
    assert "dead" in say(after.why_not_double(WHITE))


def test_at_double_match_point_the_cube_is_dead_and_any_win_ends_it(services):
    friends = Friends(services, SINGLE, Stakes(Cube(), 5, 4, 4))
    with refused(IllegalError, "dead"):
        friends.cube(DOUBLE)
    friends.finish()
    assert friends.record.game.next_stakes is None
    assert friends.next_game().white_score == 0


def test_a_take_gives_the_cube_away_and_multiplies_a_gammon(services):
    friends = Friends(services, GAMMON, Stakes(Cube()))
    friends.cube(DOUBLE)
    assert friends.cube(TAKE).game.stakes.cube == Cube(2, BLACK)
    with refused(IllegalError, "not your cube"):
        friends.cube(DOUBLE)
    assert friends.finish().points == 4
    assert friends.next_game() == Stakes(Cube(), white_score=4)


def test_a_passed_redouble_costs_what_the_cube_showed(services):
    friends = Friends(services, GAMMON, Stakes(Cube(2, WHITE)))
    friends.cube(DOUBLE)
    result = friends.cube(PASS).game.result
    assert (result.winner, result.points) == (WHITE, 2)


def test_by_the_jacoby_rule_a_gammon_needs_a_double(services):
    assert Friends(services, GAMMON, Stakes(Cube(), jacoby=True)).finish().points == 1


@pytest.mark.parametrize("level", [1, 2, 3])
def test_each_resignation_is_multiplied_by_the_cube(services, level):
    result = Friends(services, START, Stakes(Cube(2, WHITE))).resign(level).game.result
    assert (result.winner, result.points) == (BLACK, 2 * level)


@pytest.mark.parametrize(
    ("position", "stakes", "least"),
    [
        (START, Stakes(Cube()), 1),
        (board("13x15", "24x3"), Stakes(Cube()), 2),
        (board("22x15", "24x3"), Stakes(Cube()), 3),
        (board("13x15", "24x3"), Stakes(Cube(), jacoby=True), 1),
        (board("22x15", "24x3"), Stakes(Cube(), 5, 0, 3), 2),
    ],
)
def test_the_computer_accepts_only_a_fair_resignation(services, position, stakes, least):
    game = set_up(services, position, at=stakes)
    for level in range(1, least):
        with refused(IllegalError, "expects more"):
            Sitting(services, game).resign(level)
    assert Sitting(services, game).resign(least).game.result.level == least


def test_resigning_to_a_double_costs_no_more_than_passing_it(services):
    friends = Friends(services, GAMMON, Stakes(Cube()))
    friends.cube(DOUBLE)
    assert friends.resign().game.result.points == 1


def test_a_pending_double_outlives_a_restart(tmp_path, engine):
    with open_services(tmp_path, engine) as services:
        game = set_up(services, board("3 2", "24"), turn=BLACK, at=Stakes(Cube(), 7, 1, 2))
        Sitting(services, game).let_computer_play()
    with open_services(tmp_path, engine) as services:
        assert Sitting(services, game).record.game.phase is Phase.DOUBLED
        taken = Sitting(services, game).cube(TAKE).game
    assert taken.stakes == Stakes(Cube(2, WHITE), 7, 1, 2)


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
@pytest.mark.parametrize(("position", "answer"), [(board("2 1", "19x3"), PASS), (START, TAKE)])
def test_every_level_answers_a_plain_double_rightly(services, level, position, answer):
    game = set_up(services, position, stakes="unlimited", level=level)
    Sitting(services, game).cube(DOUBLE)
    assert Sitting(services, game).let_computer_play().actions[-1] is answer


@pytest.mark.parametrize(("stakes", "stays"), [(Stakes(Cube(), 5, 4, 4), True), (Stakes(), False)])
def test_the_computers_checker_play_follows_the_score(services, stakes, stays):
    position = board("23 9 8 7 6x4 5 4x2 2x2 1x2", "21x2 22x5 24x2")
    game = set_up(services, position, "65", turn=BLACK, at=stakes)
    (turn,) = Sitting(services, game).let_computer_play().turns
    assert bool(turn.play.result.own[23]) == stays
