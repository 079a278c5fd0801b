"""What counts as a decision, and what a rating is called."""

import pytest

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.reviews.review import Tally, is_cube_decision
from goldpoint.coach.wording.review import standard
from goldpoint.engine.protocol import CubeValues
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game, Phase
from goldpoint.services.analysis.positions import read_cube_decision

DOUBLE, TAKE, PASS = CubeAction.DOUBLE, CubeAction.TAKE, CubeAction.PASS


@pytest.mark.parametrize(
    ("no_double", "double_take", "action", "counts"),
    [
        pytest.param(0.5, 0.4, None, True, id="close"),
        pytest.param(0.5, 0.6, DOUBLE, True, id="right double"),
        pytest.param(0.1, -0.2, None, False, id="obvious"),
        pytest.param(0.1, -0.2, DOUBLE, True, id="obvious, and wrong"),
        pytest.param(1.1, 2.0, None, True, id="just too good"),
        pytest.param(1.3, 2.0, None, False, id="far too good"),
        pytest.param(0.4, 0.4005, None, False, id="optional"),
        pytest.param(1.0, 2.0, DOUBLE, False, id="optional, and a pass"),
        pytest.param(-0.95, -0.99, None, False, id="hopeless"),
        pytest.param(-0.99, -0.95, DOUBLE, False, id="hopeless double"),
        pytest.param(-0.99, -0.95, None, True, id="hopeless, and wrong"),
        pytest.param(0.1, -0.2, TAKE, True, id="easy take"),
        pytest.param(0.9, 1.0005, PASS, False, id="optional pass"),
    ],
)
def test_which_choices_with_the_cube_are_decisions(no_double, double_take, action, counts):
    game = Game(phase=Phase.DOUBLED if action in (TAKE, PASS) else Phase.ROLL)
    values = CubeValues(no_double, double_take, chances=None, take_point=0.25, depth=3)
    assert is_cube_decision(CubeVerdict(game, values, action)) is counts


@pytest.mark.parametrize("action", [None, DOUBLE])
def test_a_double_in_a_lost_game_is_no_decision(evaluator, action):
    game = read_cube_decision("XGID=------CDD-BB--------bbbb--:1:1:1:00:0:5:0:7:10")
    values = evaluator.cube(game.position, game.stakes)
    assert not is_cube_decision(CubeVerdict(game, values, action))


def test_a_rating_is_ranked_only_on_enough_decisions():
    ranks = [standard(Tally(count, 0, 0, 0, {})) for count in (0, 2, 19, 20)]
    assert ranks == ["too few decisions to rank"] * 3 + ["world class"]
