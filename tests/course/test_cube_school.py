"""Every figure of the cube school, against GNU Backgammon's table and count, or the engine."""

import re
from itertools import product
from random import Random

import pytest

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.course.cube_school import scores
from goldpoint.course.cube_school.calibration import calibration
from goldpoint.course.cube_school.races import Race
from goldpoint.course.cube_school.scores import AwayScore
from goldpoint.engine.match_equity import match_equity, take_point, worth
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Position, Side, pips
from goldpoint.rules.stakes import Cube, Stakes
from harness import gnubg
from harness.sparring import turns

AWAYS = range(1, 26)


@pytest.fixture(scope="module")
def tables():
    """GNU Backgammon's, in percent: before the Crawford game, and after it."""
    text = gnubg.printed(["show matchequitytable 25"])
    rows = [
        list(map(float, row.split())) for row in re.findall(r"\d-away((?: +[\d.]+){25}) *\n", text)
    ]
    return rows[:25], rows[25]


@pytest.fixture(scope="module")
def races():
    """Close races of 40 pips or more, from seeded games."""
    boards = (turn.position for seed in range(400) for turn in turns(seed))
    found = [each for each in boards if not each.has_contact and pips(each.own) >= 40]
    return [each for each in found if -0.05 < each.lead / pips(each.own) < 0.25]


def by_the_tables(tables, own, other, points):
    """The first side's chance after a game, worked out from GNU Backgammon's figures alone."""
    before, after_crawford = tables
    is_past_crawford = 1 in (own, other)
    own, other = own - max(points, 0), other + min(points, 0)
    if min(own, other) <= 0:
        return float(own <= 0)
    if is_past_crawford:
        trailers = after_crawford[max(own, other) - 1] / 100
        return trailers if own > other else 1 - trailers
    return before[own - 1][other - 1] / 100


@pytest.mark.full
def test_the_table_is_gnu_backgammons(tables):
    before, after = tables
    for own, other in product(AWAYS, AWAYS):
        assert 100 * match_equity(own, other, True) == pytest.approx(
            before[own - 1][other - 1], abs=0.001
        )
    # After the Crawford game, which the trailer has won, they cannot still need 25.
    ours = [100 * match_equity(own, 1, False) for own in AWAYS[:-1]]
    assert ours == pytest.approx(after[:-1], abs=0.001)


@pytest.mark.full
@pytest.mark.parametrize("cube", [1, 2, 4, 8, 16])
def test_every_outcome_in_every_sum_is_in_gnu_backgammons_table(tables, cube):
    for score in map(AwayScore._make, product(AWAYS, AWAYS)):
        sums = {
            scores.take_point: (-cube, 2 * cube, -2 * cube),
            scores.take_point_with_a_free_redouble: (-cube, 4 * cube, -4 * cube),
            scores.gammon_price: (2 * cube, cube, -cube),
        }
        for work_out, outcomes in sums.items():
            if found := work_out(score, cube):
                expected = [by_the_tables(tables, *score, points) for points in outcomes]
                assert list(found) == pytest.approx(expected, abs=2e-5)


@pytest.mark.parametrize("cube", [1, 2, 4])
def test_take_points_and_gammon_prices_are_the_engines(cube):
    for own, other in product(AWAYS, AWAYS):
        doublers = Stakes(Cube(cube, Side.WHITE if cube > 1 else None), 25, 25 - other, 25 - own)
        if found := scores.take_point(AwayScore(own, other), cube):
            assert found.wins_needed == pytest.approx(take_point(doublers))
        price = (worth(doublers, 2 * cube) - 1) / 2
        assert scores.gammon_price(AwayScore(other, own), cube).price == pytest.approx(price)


@pytest.mark.parametrize(("own", "other"), [(3, 2), (4, 2), (5, 2), (7, 2)])
def test_with_a_free_redouble_the_engine_takes_at_the_schools_take_point(evaluator, own, other):
    needed = scores.take_point_with_a_free_redouble(AwayScore(own, other), 1).wins_needed
    stakes, verdicts = Stakes(Cube(), 7, 7 - other, 7 - own), set()
    for back in range(4, 14):
        position = Position.of(
            {6: 5, 5: 5, 4: 4, 8: 1}, {6: 5, 5: 4, 4: 3, 8: 1, 7: 1, back + 3: 1}
        )
        values = evaluator.cube(position, stakes)
        wins = 1 - values.chances.win
        if abs(wins - needed) > 0.01:
            assert (values.double_take < 1) == (wins > needed)
            verdicts.add(wins > needed)
    assert verdicts == {True, False}


@pytest.mark.full
def test_the_race_count_is_gnu_backgammons(races):
    chosen = Random(0).sample(races, 60)
    asked = (
        line for each in chosen for line in (f"set board {format_position_id(each)}", "show keith")
    )
    text = gnubg.printed(["new game", *asked])
    counts = re.findall(r"Leader +: (\d+)\n.*\n.*T: (\d+)", text)
    assert [tuple(map(int, each)) for each in counts] == [
        (race.roller.total, race.other.total) for race in map(Race.of, chosen)
    ]


@pytest.mark.full
def test_the_race_count_is_seldom_an_error_by_the_engine(races, evaluator):
    sound = []
    for position in races:
        game, race = Game(position, phase=Phase.ROLL, stakes=Stakes(Cube())), Race.of(position)
        values = evaluator.cube(position, game.stakes)
        double = CubeAction.DOUBLE if race.is_a_double(False) else None
        answer = CubeAction.TAKE if race.is_a_take else CubeAction.PASS
        sound.append(not CubeVerdict(game, values, double).grade.is_error)
        sound.append(not CubeVerdict(game.after(CubeAction.DOUBLE), values, answer).grade.is_error)
    assert len(races) > 100
    assert sum(sound) / len(sound) > 0.9


def test_calibration_names_a_bias_only_when_it_is_more_than_chance():
    high = calibration(
        [(truth + 6 + index % 3, truth) for index, truth in enumerate(range(55, 75))]
    )
    scattered = calibration([(truth + (8, -7)[truth % 2], truth) for truth in range(55, 75)])
    assert (round(high.bias), round(high.mean_miss)) == (7, 7)
    assert (scattered.bias, scattered.mean_miss) == (None, 7.5)
    assert calibration([(100, 90), (91, 80)]).bands == [(90, 2, 95.5, 85)]
