"""An apparent error is searched further before it is called one."""

import pytest

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.assessment import ADVICE_DEPTH, DEEPEST, evaluate
from goldpoint.coach.grading.grades import Grade
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import read_start
from harness.loop import awaited
from harness.processes import wait_until
from tests.services.play.test_sharing_work import RecordingEngine
from tests.services.review.test_one_verdict import MISJUDGED


def test_a_play_that_only_seems_a_mistake_is_not_called_one(evaluator):
    game = read_start(*MISJUDGED[:2])
    play = parse_play(game.position, game.roll, MISJUDGED[2])
    leading = analyse(game.position, game.roll, evaluator)
    assert leading.verdict(play).grade is Grade.MISTAKE
    assert leading.is_estimate(leading.verdict(play))
    checked = leading.including([play], evaluator)
    assert not checked.verdict(play).grade.is_error
    assert not checked.is_estimate(checked.verdict(play))
    assert checked.best == leading.best


def test_every_error_has_been_searched_ahead_and_a_doubtful_one_two_rolls(evaluator):
    depths = set()
    leading = analyse(START, Roll(6, 4), evaluator)
    for play in legal_plays(START, Roll(6, 4)):
        verdict = leading.judge(play, evaluator)
        if verdict.grade.is_error:
            depths.add(verdict.depth)
            assert verdict.depth >= (DEEPEST if verdict.loss < 0.12 else ADVICE_DEPTH)
    assert depths == {ADVICE_DEPTH, DEEPEST}


def test_a_play_has_one_grade_alone_or_among_others_and_by_either_route(engine, evaluator):
    leading = analyse(START, Roll(4, 3), evaluator)
    together = awaited(Advisor(engine).checked(leading))
    assert together == leading.including(leading.plays, evaluator) != leading
    for play in leading.plays:
        assert together.verdict(play) == leading.judge(play, evaluator)


@pytest.mark.parametrize("is_idle", [True, False])
def test_likely_errors_are_checked_while_the_player_thinks_if_the_engine_is_idle(engine, is_idle):
    game, recording = read_start(*MISJUDGED[:2]), RecordingEngine(engine)
    recording.is_idle, advisor = is_idle, Advisor(recording)

    async def think():
        advisor.prepare_checks(game)

    awaited(think())
    wait_until(lambda: not advisor._preparing)
    recording.called.clear()
    play = parse_play(game.position, game.roll, MISJUDGED[2])
    assert awaited(advisor.judge(game.position, game.roll, play)).depth == DEEPEST
    assert recording.called == ([] if is_idle else [evaluate, evaluate])
