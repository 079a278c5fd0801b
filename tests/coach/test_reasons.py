import random
from dataclasses import replace

import pytest

from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.grading.analysis import analyse, compare
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.choosing import ranked_claims
from goldpoint.coach.play_reasons.commentary import comment, diagnose
from goldpoint.coach.play_reasons.reasons import explain, principle_of
from goldpoint.coach.play_reasons.weighing import weigh
from goldpoint.coach.principles import principles
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.wording.voice import TO_THE_MOVER, Voice
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import NO_CUBE
from goldpoint.words.phrases import YOU, side_name
from harness.boards import board, random_positions
from harness.sparring import GAMES_PER_BATCH, decision_of, engine, turns
from tools.coach.blind import made_up_trial
from tools.coach.measure import HELD_OUT

BLACK = "1x2 12x5 17x3 19x5"


def between(position, dice, better, worse):
    """A verdict on one play beside another, which need not be the best."""
    roll = Roll.parse(dice)
    best, play = (parse_play(position, roll, each) for each in (better, worse))
    high, low = engine().evaluate([best.result, play.result], 2)
    return Verdict(position, roll, play, best, low, high, True, None, NO_CUBE, 2)


def said(position, dice, better, worse, voice=TO_THE_MOVER):
    return comment(diagnose(between(position, dice, better, worse), engine()), voice)


def errors(games):
    analyses = (analyse(t.position, t.roll, engine()) for game in games for t in turns(game))
    return (verdict for each in analyses for verdict in each.ranking()[:3] if verdict.loss >= 0.04)


@pytest.mark.parametrize(
    ("identifier", "roll", "better", "worse", "principle"),
    [
        ("5m5kAAzYdkvAAA", "62", "18/12 11/9", "18/16* 18/12", "full-prime"),
        ("Zt4CwEiz2YUBIA", "62", "24/22 8/2*", "24/16", "deny-the-second-anchor"),
        ("93MDAEDb2wYAAA", "42", "6/4 6/2", "5/3 5/1", "clear-from-the-rear"),
        ("fgAAQNt2BwAAAA", "63", "6/off 5/2", "6/off 3/off", "bear-off-safely"),
        ("26YCMwBu24AxAA", "43", "16/13 16/12", "6/3 6/2", "pay-now"),
    ],
)
def test_an_exception_has_the_teachers_reason_among_the_first_two(
    identifier, roll, better, worse, principle
):
    verdict = between(parse_id(identifier).position, roll, better, worse)
    assert principle in [claim.principle.id for claim in ranked_claims(Pair.of(verdict))[:2]]


@pytest.mark.parametrize(
    ("position", "roll", "better", "worse", "words"),
    [
        (START, "31", "8/5 6/5", "24/20", "8/5 6/5 makes your 5 point"),
        (board("24x2 13x5 8x2 6x4 5x2", BLACK), "21", "13/11 24/23", "5/3 5/4", "your 5 point"),
        (
            board("24x2 13x5 8x3 6x5", "1x2 12x4 17x3 19x5 20"),
            "43",
            "24/20* 13/10",
            "13/6",
            "back 20 pips",
        ),
        (
            board("6x3 5x3 4x3 3x2 2x2 1x2", "19x5 20x5 21x5"),
            "21",
            "2/off 1/off",
            "6/3",
            "two checkers off",
        ),
        (board("8 7 6x5 5x4 4x4", "23x2 24x2"), "21", "8/6 7/6", "6/3", "a gammon threatens"),
        (board("7 6x5 5x5 1x4", "24x2"), "11", "7/6 1/off(3)", "7/3", "ends that danger"),
    ],
)
def test_textbook_cases_get_the_textbook_reason(position, roll, better, worse, words):
    assert words in said(position, roll, better, worse).reasons[0].text


def test_the_opponents_points_are_given_in_the_listeners_numbers_too():
    heard = said(START, "42", "8/4 6/4", "24/18", Voice(side_name(Side.BLACK), YOU))
    assert "Black's 4 point (your 21)" in heard.reasons[0].text


def test_swapping_two_plays_only_flips_the_weights():
    compared = 0
    for position, roll in zip(random_positions(84, seed=3), ROLLS * 4, strict=True):
        facts = [Facts(position, play.result) for play in legal_plays(position, roll)[:2]]
        if len(facts) == 2:
            forth, back = weigh(*facts), weigh(*reversed(facts))
            assert [each.weight for each in forth] == [-each.weight for each in back]
            for each in forth:
                assert each.weight * each.concept.sign * (each.first.value - each.second.value) > 0
            compared += bool(forth)
    assert compared > 40


@pytest.mark.full
def test_a_reasons_principle_applies_and_a_merit_weighs_against_the_best_play():
    found = [explain(verdict, engine()) for verdict in errors(range(3))]
    for each in found:
        for reason in each.reasons if each.principle else ():
            principle = principles()[reason.principle]
            assert principle.case_for(each.pair).key == reason.message.key
            assert reason.concept in principle.concepts
        assert not each.merit or each.pair.weights[each.merit.concept] < 0
        assert each.principle == principle_of(each.worse, engine())
    assert sum(bool(each.principle) for each in found) > 0.8 * len(found) > 50


def test_a_principle_is_not_given_unless_the_loss_comes_from_where_it_says():
    verdict = between(board("7 6x5 5x5 1x4", "24x2"), "11", "7/6 1/off(3)", "7/3")
    in_wins = verdict.best_chances._replace(win=verdict.chances.win + 0.2, lose_gammon=1.0)
    misfit = replace(verdict, best_chances=in_wins)
    assert principle_of(verdict, engine()).id == "save-the-gammon"
    assert principle_of(misfit, engine()).id == "take-checkers-off"


@pytest.mark.full
def test_where_no_principle_fits_the_coach_tells_what_happens_next():
    comments = (comment(diagnose(verdict, engine())) for verdict in errors(range(40)))
    told = next(
        c for c in comments if c.reasons and "next roll" in c.reasons[0].text and not c.principle
    )
    assert "of 36 rolls" in told.reasons[0].text
    assert (told.what_if, told.evidence) == (None, None)


@pytest.mark.full
def test_the_engines_evidence_stands_in_for_a_reason():
    comments = (comment(diagnose(verdict, engine())) for verdict in errors(range(60)))
    bare = next(c for c in comments if not c.reasons and c.worse.position.has_contact)
    assert bare.evidence.startswith("This one is hard to put into a rule. Out of 100,")
    assert "against your opponent's rolls of" in bare.evidence


@pytest.mark.full
def test_the_committed_weights_still_agree_with_the_engine():
    chance = random.Random(0)
    first = HELD_OUT.start * GAMES_PER_BATCH
    found = (decision_of(turn) for game in range(first, first + 12) for turn in turns(game))
    trials = [made_up_trial(each, chance) for each in found if each.errors]
    assert len(trials) > 300
    assert sum(trials) / len(trials) > 0.93


def test_timing_is_not_taught_before_there_is_a_home_to_break():
    roll = Roll.parse("64")
    best, played = (parse_play(START, roll, each) for each in ("24/14", "24/20 8/2"))
    worse = compare(START, roll, best, played, NO_CUBE, engine())
    assert principle_of(worse, engine()).id == "keep-checkers-in-play"


@pytest.mark.full
def test_a_second_reason_is_likely_and_does_not_repeat_the_first():
    explained = [explain(verdict, engine()) for verdict in errors(range(3))]
    with_two = [each for each in explained if len(each.reasons) == 2 and not each.blame]
    assert 0 < len(with_two) < len(explained)
    for each in with_two:
        first, second = each.reasons
        claims = {claim.principle.id: claim for claim in ranked_claims(each.pair)}
        assert claims[second.principle].likelihood >= 0.08
        assert first.concept != second.concept or set(first.points).isdisjoint(second.points)
