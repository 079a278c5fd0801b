import pytest

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.book import BOOK, book_plays
from goldpoint.coach.grading.cube import OBVIOUS, gain_from_doubling, screen_cube
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.wording.cost import cost_clause
from goldpoint.engine.protocol import Chances
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.notation import format_play, parse_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import OFF, START
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from goldpoint.words.catalogue import say
from harness.boards import board, random_positions


def after_opening(roll, notation):
    return parse_play(START, Roll.parse(roll), notation).result.flipped()


def test_the_book_has_one_main_play_for_every_roll():
    assert sorted(entry.roll for entry in BOOK if not entry.is_alternative) == sorted(ROLLS)


def test_the_opening_advice_is_the_books(evaluator):
    for entry in BOOK:
        if not entry.is_alternative:
            assert analyse(START, entry.roll, evaluator).best.result == entry.play.result


def test_scoring_one_more_play_changes_the_grade_of_no_other(evaluator):
    widened = 0
    for position, roll in zip(random_positions(21, seed=3), ROLLS, strict=True):
        assessment = analyse(position, roll, evaluator)
        for play in legal_plays(position, roll)[-2:]:
            wider = assessment.including([play], evaluator)
            widened += wider != assessment
            others = {each for each in assessment.ranking() if each.play.result != play.result}
            assert others <= set(wider.ranking())
            equities = [wider.equity(each) for each in wider.ranking()]
            assert equities == sorted(equities, reverse=True)
    assert widened


def test_as_a_reply_the_book_is_cited_only_when_the_engine_agrees(evaluator):
    agreed = analyse(after_opening("42", "8/4 6/4"), Roll(3, 1), evaluator)
    assert agreed.best.result in agreed.book
    hit = analyse(after_opening("21", "13/11 6/5"), Roll(4, 1), evaluator)
    assert "*" in format_play(hit.best.steps)
    assert hit.best.result not in hit.book
    assert book_plays(after_opening("61", "13/7 8/7"), Roll(6, 5)) == {}


def test_every_play_can_be_judged_and_the_advised_one_loses_nothing(evaluator):
    for position, roll in zip(random_positions(21, seed=5), ROLLS, strict=True):
        analysis = analyse(position, roll, evaluator)
        assert analysis.judge(analysis.best, evaluator).loss == 0
        for play in legal_plays(position, roll)[:6]:
            verdict = analysis.judge(play, evaluator)
            assert verdict.loss >= 0
            assert (verdict.loss == 0) == (verdict.best == play)


def test_where_nothing_matters_the_advice_is_still_sensible(evaluator):
    analysis = analyse(board("5 2 1", "13x5 19x9"), Roll(2, 1), evaluator)
    assert not analysis.is_decision
    assert analysis.best.result.own[OFF] == 14
    assert {
        analysis.judge(play, evaluator).grade
        for play in legal_plays(analysis.position, analysis.roll)
    } == {Grade.BEST}


@pytest.mark.parametrize(
    ("loss", "grade"),
    [(0, "best"), (0.0199, "good"), (0.02, "inaccuracy"), (0.04, "mistake"), (0.08, "blunder")],
)
def test_grades(loss, grade):
    assert Grade.of(loss) == grade


@pytest.mark.parametrize(
    ("worse", "clause"),
    [
        (Chances(0.46, 0.1, 0, 0.1, 0), "wins about 4 fewer games in 100"),
        (Chances(0.5, 0.1, 0, 0.16, 0), "loses about 6 more gammons in 100"),
        (Chances(0.49, 0.05, 0, 0.1, 0), "wins about 5 fewer gammons and 1 fewer game in 100"),
    ],
)
def test_a_cost_is_told_from_the_probabilities(worse, clause):
    assert say(cost_clause(worse, Chances(0.5, 0.1, 0, 0.1, 0), NO_CUBE)) == clause


@pytest.mark.parametrize(
    ("worse", "better", "words"),
    [
        (Chances(0, 0, 0, 1, 1), Chances(0, 0, 0, 1, 0), "gives up a backgammon that could"),
        (Chances(0, 0, 0, 0.998, 0), Chances(0, 0, 0, 0, 0), "gives up a gammon that could"),
        (Chances(1, 0, 0, 0, 0), Chances(1, 1, 0, 0, 0), "misses an almost certain gammon"),
        (Chances(1, 1, 0, 0, 0), Chances(1, 1, 1, 0, 0), "misses an almost certain backgammon"),
        (Chances(0, 0, 0, 0, 0), Chances(1, 0, 0, 0, 0), "throws away an almost certain win"),
    ],
)
def test_a_certain_cost_is_not_told_as_about_100_in_100(worse, better, words):
    assert say(cost_clause(worse, better, NO_CUBE)).startswith(words)


@pytest.mark.parametrize(
    "stakes", [Stakes(Cube()), Stakes(Cube(), 7, 3, 5), Stakes(Cube(), 5, 1, 4)]
)
@pytest.mark.full
def test_screening_the_cube_never_hides_a_decision(evaluator, stakes):
    positions = random_positions(16, seed=5)
    pairs = [
        (screen_cube(each, stakes, evaluator), evaluator.cube(each, stakes)) for each in positions
    ]
    doubles = [(screened, deep) for screened, deep in pairs if gain_from_doubling(deep) >= -OBVIOUS]
    assert doubles
    assert all(screened == deep for screened, deep in doubles)


@pytest.mark.parametrize(
    ("stakes", "clause"),
    [
        (Stakes(Cube(), 5), "loses about 9 more gammons and wins 8 fewer gammons in 100"),
        (Stakes(Cube(), 5, 4, 0), "loses about 9 more gammons and wins 2 fewer games in 100"),
        (Stakes(Cube(), 5, 0, 4), "wins about 8 fewer gammons and 2 fewer games in 100"),
        (Stakes(Cube(2), 5, 3, 3), "wins about 2 fewer games in 100"),
    ],
)
def test_the_cost_leaves_out_gammons_that_the_score_makes_worthless(stakes, clause):
    worse, better = Chances(0.48, 0.1, 0, 0.19, 0), Chances(0.5, 0.18, 0, 0.1, 0)
    assert say(cost_clause(worse, better, stakes)) == clause
