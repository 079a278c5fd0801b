import os
import subprocess
import sys

import pytest

from goldpoint.engine.protocol import GLANCE, Chances
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import OFF, START, Side
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from harness.boards import board, random_positions
from harness.sparring import engine

MONEY = Stakes(Cube())
SOME_STAKES = [NO_CUBE, MONEY, Stakes(Cube(2, Side.BLACK), 7, 2, 4)]


@pytest.mark.parametrize("depth", [1, 2])
@pytest.mark.parametrize(("roll", "best"), [("31", "8/5 6/5"), ("61", "13/7 8/7"), ("65", "24/13")])
def test_it_prefers_the_well_known_openings(depth, roll, best):
    plays = legal_plays(START, Roll.parse(roll))
    chances = engine().evaluate([play.result for play in plays], depth)
    _, play = max(zip((each.equity for each in chances), plays, strict=True))
    assert format_play(play.steps) == best


@pytest.mark.parametrize("depth", [GLANCE, 1, 2, 3])
def test_chances_are_the_movers_with_the_opponent_to_roll(depth):
    # The opponent's last checker needs 6 pips, which 27 rolls give; otherwise the mover wins.
    (chances,) = engine().evaluate([board("1", "19")], depth)
    assert chances == pytest.approx(Chances(9 / 36, 0, 0, 0, 0), abs=0.001)


def test_it_knows_whose_checkers_are_on_the_bar():
    shut_out = board("6x3 5x3 4x3 3x2 2x2 1x2", "bar 19x7 20x7")
    theirs_hit, ours_hit = engine().evaluate([shut_out, shut_out.flipped()], 1)
    assert ours_hit.win < 0.1
    assert theirs_hit.win > 0.9


@pytest.mark.parametrize("depth", [1, 2])
@pytest.mark.parametrize(("loser", "points"), [("19x14", 1), ("19x15", 2), ("19x14 6", 3)])
def test_a_finished_game_is_scored_by_the_rules(loser, points, depth):
    def equity(stakes):
        over, _ = engine().evaluate([board("", loser), START], depth, stakes)
        assert over.win == 1
        return over.equity

    assert equity(NO_CUBE) == equity(MONEY) == points
    assert equity(Stakes(Cube(), jacoby=True)) == 1
    assert equity(Stakes(Cube(), 5, 4, 4)) == pytest.approx(1, abs=0.0001)


@pytest.mark.parametrize("stakes", SOME_STAKES)
def test_each_roll_is_worth_its_best_legal_play(stakes):
    misses = []
    for position in random_positions(5):
        for roll, (result, chances) in engine().rolls(position, stakes).items():
            results = [play.result for play in legal_plays(position, roll)] or [position]
            scores = dict(zip(results, engine().evaluate(results, 1, stakes), strict=True))
            # Of two plays that all but tie, the one with the better chances is named.
            assert chances.equity == pytest.approx(scores[result].equity, abs=0.002)
            misses.append(max(each.equity for each in scores.values()) - chances.equity)
    assert sum(misses) / len(misses) < 0.002


@pytest.mark.parametrize(
    ("stakes", "tolerance"),
    [
        (NO_CUBE, 0.0001),
        (Stakes(Cube(), 7, 2, 6, crawford=True), 0.0001),
        # With a live cube the two searches keep the plays that are best in different states of it.
        (Stakes(Cube(2, Side.WHITE), 7, 2, 4), 0.005),
    ],
)
def test_a_look_ahead_is_the_mean_over_the_opponents_rolls(stakes, tolerance):
    for position in random_positions(4):
        best = engine().rolls(position.flipped(), stakes.seen_by(Side.BLACK))
        mean = sum(roll.ways * best[roll].chances.equity for roll in ROLLS) / 36
        assert engine().evaluate([position], 2, stakes)[0].equity == pytest.approx(
            -mean, abs=tolerance
        )


def test_chances_are_possible_ones():
    positions = random_positions(300)
    for position, chances in zip(positions, engine().evaluate(positions, 1), strict=True):
        assert 0 <= chances.win_backgammon <= chances.win_gammon <= chances.win + 1e-6 <= 1.00001
        assert 0 <= chances.lose_backgammon <= chances.lose_gammon <= 1 - chances.win + 1e-6
        assert not (position.other[OFF] and chances.win_gammon)
        assert not (position.own[OFF] and chances.lose_gammon)
        assert chances.flipped().equity == pytest.approx(-chances.equity)


@pytest.mark.parametrize("stakes", SOME_STAKES)
def test_a_value_does_not_depend_on_what_else_was_asked(stakes):
    results = [play.result for play in legal_plays(START, Roll(4, 3))][:10]
    together = [each.equity for each in engine().evaluate(results, 2, stakes)]
    alone = [engine().evaluate([result], 2, stakes)[0].equity for result in results]
    assert alone == pytest.approx(together, abs=0.0001)


def test_where_the_cube_is_dead_only_wins_and_the_gammons_that_count_matter():
    positions = random_positions(20)
    for last_game in engine().evaluate(positions, 2, Stakes(Cube(), 5, 4, 4)):
        assert last_game.equity == pytest.approx(2 * last_game.win - 1, abs=0.0001)
    # Two away in the Crawford game: a gammon wins the match, and a plain win half of it.
    for needy in engine().evaluate(positions, 1, Stakes(Cube(), 5, 3, 4, crawford=True)):
        assert needy.equity == pytest.approx(2 * (needy.win + needy.win_gammon) - 1, abs=0.0001)


def test_early_in_a_long_match_the_cube_is_much_as_for_money():
    favourites = [
        each
        for each in random_positions(150)
        if 0.55 < engine().cube(each, MONEY, 1).chances.win < 0.8
    ]
    gaps = []
    for position in favourites:
        money, match = (engine().cube(position, each, 1) for each in (MONEY, Stakes(Cube(), 25)))
        gaps += [money.no_double - match.no_double, money.double_take - match.double_take]
    assert len(favourites) > 10
    assert sum(map(abs, gaps)) / len(gaps) < 0.025


def test_after_the_crawford_game_the_trailer_doubles_and_the_leader_has_a_free_drop():
    ahead = board("24x2 13x5 8x2 6x4 5x2", "1x2 12x5 17x3 19x5")
    two_away, three_away = (engine().cube(ahead, Stakes(Cube(), 5, own, 4)) for own in (3, 2))
    assert (two_away.double_take > 1, three_away.double_take < 1) == (True, True)
    assert three_away.double_take >= three_away.no_double


def test_a_roll_with_thousands_of_plays_is_answered():
    game = parse_id("XGID=faaAAAAAAAAaAaAaAaAaAaAaA-:0:0:1:00:0:0:0:0:10")
    assert len(legal_plays(game.position, Roll(1, 1))) == 2220
    assert 0 < engine().cube(game.position, game.stakes).chances.win < 1


@pytest.mark.parametrize("depth", [-1, 4])
def test_a_depth_that_it_lacks_is_refused(depth):
    with pytest.raises(ValueError, match="0 to 3 deep"):
        engine().evaluate([START], depth)


@pytest.mark.full
@pytest.mark.parametrize("processor", ["Nehalem", "Haswell"])
def test_it_gives_the_same_values_on_a_processor_without_avx_or_vnni(processor):
    script = (
        "from goldpoint.engine.neural.evaluator import NeuralEvaluator\n"
        "from goldpoint.rules.position import START\n"
        "print(NeuralEvaluator().evaluate([START], 2)[0].equity)"
    )
    # QEMU refuses any instruction that the processor it imitates lacks.
    command = ["qemu-x86_64", "-cpu", processor, sys.executable, "-c", script]
    settings = {name: value for name, value in os.environ.items() if "OPENBLAS" not in name}
    printed = subprocess.run(command, env=settings, capture_output=True, check=True).stdout
    assert float(printed) == pytest.approx(engine().evaluate([START], 2)[0].equity, abs=0.0001)
