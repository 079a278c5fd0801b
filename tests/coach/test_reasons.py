import random

import pytest
from goldpoint.coach.plan import Aim, plan
from tools.blind_agreement import HELD_OUT, trial

from goldpoint.coach.analysis import analyse
from goldpoint.coach.commentary import comment
from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Count, Facts
from goldpoint.coach.reasons import choose, explain
from goldpoint.coach.weighing import Difference, weigh
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from tests.support.boards import board, random_positions
from tools.sparring import GAMES_PER_BATCH, decision_of, turns

BLACK = "1x2 12x5 17x3 19x5"


def said(position, roll, better, worse):
    plays = (parse_play(position, Roll.parse(roll), play) for play in (better, worse))
    return " ".join(reason.text for reason in explain(position, *plays).reasons)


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
            "misses",
        ),
        (
            board("6x3 5x3 4x3 3x2 2x2 1x2", "19x5 20x5 21x5"),
            "21",
            "2/off 1/off",
            "6/3",
            "checkers off",
        ),
        (board("8 7 6x5 5x4 4x4", "23x2 24x2"), "21", "8/6 7/6", "6/3", "gets every checker home"),
        (board("7 6x5 5x5 1x4", "24x2"), "11", "7/6 1/off(3)", "7/3", "no longer lose a gammon"),
    ],
)
def test_textbook_cases_get_the_textbook_reason(position, roll, better, worse, words):
    assert words in said(position, roll, better, worse)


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


def differences(**weights):
    return [Difference(CONCEPTS[name], Count(9), Count(0), each) for name, each in weights.items()]


def test_the_heaviest_concepts_of_different_themes_are_chosen():
    reasons, merit = choose(differences(hits=0.1, pips_taken=0.08, shots=-0.06, prime=0.05))
    assert [each.concept.name for each in (*reasons, merit)] == ["hits", "prime", "shots"]


def test_no_concept_is_given_when_they_favour_the_worse_play_on_balance():
    assert choose(differences(hits=0.1, shots=-0.07, stacks=-0.04)) == ([], None)


def test_the_engines_evidence_stands_in_for_a_reason(evaluator):
    errors = (
        verdict
        for game in range(20)
        for turn in turns(game)
        for verdict in analyse(turn.position, turn.roll, evaluator).ranking()
        if verdict.loss >= 0.04 and verdict.position.has_contact
    )
    unexplained = next(v for v in errors if not explain(v.position, v.best, v.play).reasons)
    evidence = comment(unexplained, evaluator).evidence
    assert evidence.startswith("This one is hard to put into a rule. Out of 100,")
    assert "against your opponent's rolls of" in evidence


@pytest.mark.full
def test_the_committed_weights_still_agree_with_the_engine():
    chance = random.Random(0)
    first = HELD_OUT.start * GAMES_PER_BATCH
    found = (decision_of(turn) for game in range(first, first + 12) for turn in turns(game))
    trials = [trial(each, chance) for each in found if each.errors]
    assert len(trials) > 300
    assert sum(each.agrees for each in trials) / len(trials) > 0.9


@pytest.mark.parametrize(
    ("position", "aim"),
    [
        (START, None),
        (board("6x5 5x5 4x5", "19x15"), Aim.BEAR_OFF),
        (board("13x5 6x10", "14x5 19x10"), Aim.RACE),
        (board("18 13x4 8x4 6x6", BLACK), Aim.BREAK_AWAY),
        (board("24x2 13x3 8x2 7x2 6x2 5x2 4x2", BLACK), Aim.PRIME),
        (board("24x2 13x3 8x2 6x4 3x2 1x2", "bar 4 12x5 17x3 19x5"), Aim.ATTACK),
        (board("20x2 13x4 8x3 6x4 5x2", "12x2 17x4 19x5 21x2 22x2"), Aim.HOLD),
    ],
)
def test_the_plan(position, aim):
    found = plan(position)
    assert (found and found.aim) == aim
