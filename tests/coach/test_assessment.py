"""How an assessment grades plays that were scored at different depths."""

from dataclasses import replace

import pytest

from goldpoint.coach.grading.assessment import Assessment, ScoredPlay
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.engine.protocol import Chances, CubeValues
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.stakes import Cube, Stakes
from harness.boards import BUILDER

ROLL, MONEY = Roll(3, 1), Stakes(Cube())
A, B, C, D = legal_plays(BUILDER, ROLL)[:4]


def worth(equity):
    return Chances(0.5 + equity / 4, 0.1, 0, 0.1, 0, equity)


def assessed():
    """A is best a roll ahead, just before B; C and D were scored with no look-ahead."""
    scores = [(A, 0.30, 2), (B, 0.29, 2), (C, 0.20, 1), (D, 0.15, 1)]
    scored = {play.result: ScoredPlay(play, worth(equity), depth) for play, equity, depth in scores}
    return Assessment(BUILDER, ROLL, MONEY, A, scored, {1: worth(0.25), 2: worth(0.30)}, True)


def look(*scores):
    return [ScoredPlay(play, worth(equity), 9, is_tied) for play, equity, is_tied in scores]


def losses(assessment):
    return [(each.play, each.loss) for each in assessment.ranking()]


def test_a_play_is_set_against_the_best_at_its_own_depth():
    assert losses(assessed()) == [(A, 0), (B, 0.01), (C, 0.05), (D, 0.1)]


def test_a_play_that_a_look_left_out_stays_as_far_behind_the_old_best():
    deeper = assessed().deepened(look((D, 0.5, True), (A, 0.42, False), (B, 0.4, False)))
    assert losses(deeper) == [(D, 0), (A, 0.08), (B, 0.1), (C, 0.13)]
    assert [deeper.equity(each) for each in deeper.ranking()] == [0.5, 0.42, 0.4, 0.37]
    assert {each.best for each in deeper.ranking()} == {D}


def test_a_difference_too_small_to_call_costs_nothing():
    deeper = assessed().deepened(look((B, 0.404, True), (A, 0.4, True)))
    assert losses(deeper) == [(B, 0), (A, 0), (C, 0.05), (D, 0.1)]


def test_a_look_without_the_old_best_is_linked_by_the_plays_that_it_has():
    deeper = assessed().deepened(look((B, 0.5, True), (D, 0.3, False)))
    assert dict(losses(deeper)) == {B: 0, A: 0, C: 0.04, D: 0.2}


def test_no_play_loses_more_than_there_is_to_lose():
    hopeless = Chances(0, 0, 0, 1, 0.98, -2.98)
    scores = {**assessed().scores, A.result: ScoredPlay(A, hopeless, 2)}
    del scores[B.result]
    nearly_lost = replace(assessed(), scores=scores, yardsticks={1: worth(0.25), 2: hopeless})
    assert losses(nearly_lost) == [(A, 0), (C, 0.02), (D, 0.02)]
    assert [nearly_lost.equity(each) for each in nearly_lost.ranking()] == [-2.98, -3, -3]


@pytest.mark.parametrize(
    ("action", "taken", "loss", "best"),
    [
        ("beaver", 0.6, 0.6, "take"),
        ("beaver", 1.3, 1.6, "pass"),
        ("beaver", -0.2, 0, "beaver"),
        ("take", -0.2, 0, "take"),
        ("raccoon", -0.2, 0.4, "take"),
        ("raccoon", 0.3, 0, "raccoon"),
    ],
)
def test_a_beaver_doubles_what_a_take_is_worth_and_a_raccoon_doubles_that(
    action, taken, loss, best
):
    game = Game(BUILDER, phase=Phase.ROLL if action == "raccoon" else Phase.DOUBLED, stakes=MONEY)
    verdict = CubeVerdict(game, CubeValues(0.5, taken, worth(0), 0.25), CubeAction(action))
    assert (verdict.loss, verdict.best) == (loss, best)
