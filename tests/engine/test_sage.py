import platform
import sys
from importlib import import_module

import pytest

from goldpoint.engine.protocol import Chances, EngineError
from goldpoint.engine.sage import SageEvaluator
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import OFF, START
from goldpoint.rules.stakes import NO_CUBE
from tests.support.boards import board, random_positions
from tests.support.refusals import refused


@pytest.fixture(scope="module")
def sage():
    return SageEvaluator()


@pytest.mark.parametrize("depth", [1, 2])
@pytest.mark.parametrize(("roll", "best"), [("31", "8/5 6/5"), ("61", "13/7 8/7"), ("65", "24/13")])
def test_it_prefers_the_well_known_openings(sage, depth, roll, best):
    plays = legal_plays(START, Roll.parse(roll))
    chances = sage.evaluate(START, [play.result for play in plays], depth)
    _, play = max(zip((each.equity for each in chances), plays, strict=True))
    assert format_play(play.steps) == best


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_chances_are_the_movers_with_the_opponent_to_roll(sage, depth):
    # The opponent's last checker needs 6 pips, which 27 rolls give; otherwise the mover wins.
    (chances,) = sage.evaluate(board("1x3", "19"), [board("1", "19")], depth)
    assert chances == pytest.approx(Chances(9 / 36, 0, 0, 0, 0), abs=0.001)


def test_it_knows_whose_checkers_are_on_the_bar(sage):
    shut_out = board("6x3 5x3 4x3 3x2 2x2 1x2", "bar 19x7 20x7")
    theirs_hit, ours_hit = sage.evaluate(START, [shut_out, shut_out.flipped()], 1)
    assert ours_hit.win < 0.1
    assert theirs_hit.win > 0.9


@pytest.mark.parametrize(("loser", "points"), [("19x14", 1), ("19x15", 2), ("19x14 bar", 3)])
def test_a_finished_game_is_scored_exactly(sage, loser, points):
    (chances,) = sage.evaluate(board("1", loser), [board("", loser)], 2)
    assert (chances.win, chances.equity) == (1, points)


def test_each_roll_is_worth_its_best_legal_play(sage):
    for position in random_positions(12):
        worth = sage.rolls(position, NO_CUBE)
        for roll in ROLLS:
            results = [play.result for play in legal_plays(position, roll)] or [position]
            best = max(chances.equity for chances in sage.evaluate(position, results, 1))
            assert worth[roll] == pytest.approx(best, abs=0.01)


def test_chances_are_possible_ones(sage):
    for position in random_positions(300):
        (chances,) = sage.evaluate(position, [position], 1)
        assert 0 <= chances.win_backgammon <= chances.win_gammon <= chances.win <= 1
        assert 0 <= chances.lose_backgammon <= chances.lose_gammon <= 1 - chances.win
        assert not (position.other[OFF] and chances.win_gammon)
        assert not (position.own[OFF] and chances.lose_gammon)
        assert chances.flipped().equity == pytest.approx(-chances.equity)


def test_a_value_does_not_depend_on_what_else_was_asked(sage):
    results = [play.result for play in legal_plays(START, Roll(4, 3))][:5]
    together = sage.evaluate(START, results, 2)
    assert [sage.evaluate(START, [result], 2)[0] for result in results[::-1]] == together[::-1]


@pytest.mark.parametrize(("before", "depth"), [(START, 0), (START, 5), (board("6", ""), 1)])
def test_questions_that_would_give_nonsense_never_reach_the_engine(sage, before, depth):
    with pytest.raises(ValueError, match="1 to 4 deep"):
        sage.evaluate(before, [before], depth)


def test_a_processor_without_avx2_is_told_so(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "AMD64")
    features = import_module("numpy._core._multiarray_umath").__cpu_features__
    monkeypatch.setitem(features, "AVX2", False)
    with refused(EngineError, "lacks AVX2"):
        SageEvaluator()


def test_an_engine_that_will_not_load_is_an_engine_error(monkeypatch):
    monkeypatch.setitem(sys.modules, "bgbot_cpp", None)
    with refused(EngineError, "could not be loaded"):
        SageEvaluator()
