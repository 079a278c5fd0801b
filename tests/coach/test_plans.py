"""The plan: its facts, when it is evident, and when it would argue against a reason."""

import pytest

from goldpoint.coach.plans import Aim, argues_against, evident_plan, gives_up, plan_of
from goldpoint.coach.plans.facts import candidates
from goldpoint.coach.wording.plans import worded_plan
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.rules.side_names import BLACK
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from goldpoint.words.phrases import YOU
from goldpoint.words.sources import templates
from harness.boards import board, random_positions

VOICE = Voice(YOU, BLACK)
PRIMES = board("24x2 13x3 8x2 7x2 6x2 5x2 4x2", "1x2 12x3 17x3 18x2 19x3 20x2")
BLITZ = board("24x2 13x3 8x2 6x4 3x2 1x2", "bar 4 12x5 17x3 19x5")
BACK_GAME = board("24x2 22x2 13x4 8x3 6x4", "12x2 16x2 17x3 18x2 19x4 20x2")
HOLDING = board("20x2 13x4 8x3 6x6", "12x2 16x2 17x3 18x2 19x4 21x2")
LATE_HIT = board("16 13x2 8x2 7x2 6x3 5x3 4x2", "bar 22x3 23x3 24x3")
BEARING_IN = board("7x2 6x4 5x4 4x3 3x2", "1x2 19x3 20x3 21x3 22x4")
GAMMON_DANGER = board("13x2 8x3 6x10", "23x3 24x3")
RACE = board("13x5 6x10", "14x5 19x10")


@pytest.mark.parametrize(
    ("position", "aim", "text"),
    [
        (PRIMES, "prime", "Prime. Your wall of five points faces a wall of four."),
        (BLITZ, "attack", "Attack. Black's checker on the bar faces three home points."),
        (BACK_GAME, "back_game", "Back game. Black's lead of 76 pips must get past two anchors."),
        (
            BACK_GAME,
            "hold",
            "Hold. Your anchor stands, and Black's lead is 76 pips before the roll.",
        ),
        (
            LATE_HIT,
            "contain",
            "Contain. Black's first five are off, but not all the rest are home.",
        ),
        (BEARING_IN, "come_home", "Come home. Your lead is 29 pips before the roll."),
        (RACE, "race", "Race. Nobody can be hit now, so only speed counts."),
        (
            GAMMON_DANGER,
            "save_gammon",
            "Save the gammon. There are six of Black's checkers left to bear off.",
        ),
    ],
)
def test_a_plan_names_the_counted_fact_that_calls_for_it(position, aim, text):
    assert worded_plan(candidates(position, NO_CUBE)[aim], VOICE).text == text


@pytest.mark.parametrize(
    ("position", "aim"),
    [
        (board("22 13x2 8x2 6x5 3x2 2x2 1", "5 12 16x2 17x2 18x2 19x2 20x3 21x2"), Aim.RACE),
        (board("24 23 13x3 9 8x2 7x2 6x5", "2x2 12x5 18x2 19x4 20x2"), Aim.RACE),
        (
            board("23 11x2 10 6x2 4x2 3x2 2x3 1x2", "bar 5x2 18x2 19x3 20x2 21x2 22x3"),
            Aim.COME_HOME,
        ),
        (board("24 13x4 10x2 8x3 6x5", "7x2 12x4 17x2 19x5 22x2"), Aim.PRIME),
        (board("19 7 3x4 2x2 1x7", "9 20x2 21x3 22x2 24x5"), Aim.CONTAIN),
        (board("bar 17 2x6 1x7", "20x2 21x2 22x2 23x3 24"), Aim.ATTACK),
        (board("20 19 15x2 13 4x3 3 2x4 1x2", "24x2"), Aim.SAVE_GAMMON),
    ],
)
def test_a_plan_that_cannot_be_carried_out_is_not_offered(position, aim):
    assert aim not in candidates(position, NO_CUBE)


def test_checkers_that_have_passed_a_blot_are_not_its_attackers():
    position = board("13 6x2 5x4 3x4 2x2 1x2", "4 19x2 22x6 23x2 24x4")
    assert (
        "against six attackers" in worded_plan(candidates(position, NO_CUBE)["attack"], VOICE).text
    )


@pytest.mark.parametrize(
    ("stakes", "aim"),
    [
        (NO_CUBE, Aim.SAVE_GAMMON),
        (Stakes(Cube(), 7, 0, 5), Aim.SAVE_GAMMON),
        (Stakes(Cube(), 7, 0, 6), Aim.RACE),
        (Stakes(Cube(), jacoby=True), Aim.RACE),
    ],
)
def test_a_gammon_is_saved_only_where_it_would_cost(stakes, aim):
    assert evident_plan(GAMMON_DANGER, stakes).aim is aim


def test_the_first_moves_have_no_plan():
    opened = parse_play(START, Roll(3, 1), "8/5 6/5").result
    assert plan_of(START, NO_CUBE, opened) is None
    assert candidates(opened.flipped(), NO_CUBE) == {}


def test_a_plan_that_is_shown_before_the_play_stays_whatever_is_best():
    evident = [each for each in random_positions(150, seed=5) if evident_plan(each, NO_CUBE)]
    assert len(evident) > 20
    for position in evident:
        for play in legal_plays(position, Roll(4, 2))[:3]:
            assert plan_of(position, NO_CUBE, play.result) == evident_plan(position, NO_CUBE)


def test_every_plan_fits_a_phones_plan_line():
    positions = random_positions(600, seed=5)
    plans = [plan for each in positions for plan in candidates(each, NO_CUBE).values()]
    assert {plan.aim for plan in plans} == set(Aim)
    assert max(len(worded_plan(plan, VOICE).text) for plan in plans) <= 76


def test_each_plan_has_a_name_and_a_meaning():
    keys = {key for key in templates() if key.startswith("aim.")}
    assert keys == {f"aim.{aim}.{part}" for aim in Aim for part in ("name", "meaning")}


@pytest.mark.parametrize(
    ("position", "aim", "following", "other"),
    [
        (BLITZ, Aim.ATTACK, "6/4* 13/7", "13/5"),
        (PRIMES, Aim.PRIME, "13/5", "8/2 8/6"),
        (HOLDING, Aim.HOLD, "13/5", "20/14 13/11"),
        (BLITZ, Aim.RACE, "24/16", "13/5"),
    ],
)
def test_a_plan_argues_against_a_better_play_that_follows_it_less(position, aim, following, other):
    first, second = (parse_play(position, Roll(6, 2), play).result for play in (following, other))
    assert argues_against(aim, None, second, first)
    assert not argues_against(aim, None, first, second)


def test_a_play_that_hits_nothing_is_no_attack_and_one_that_runs_is_no_holding_game():
    assert argues_against(Aim.ATTACK, "make-a-point", PRIMES, PRIMES)
    assert not argues_against(Aim.ATTACK, "bring-ammunition", PRIMES, PRIMES)
    assert not argues_against(Aim.ATTACK, "make-a-point", BLITZ, BLITZ)
    assert argues_against(Aim.HOLD, "make-a-point", BEARING_IN, BEARING_IN)
    assert not argues_against(Aim.HOLD, "make-a-point", HOLDING, HOLDING)


def test_a_plan_argues_against_a_contrary_principle():
    assert argues_against(Aim.ATTACK, "prime-dont-attack", BLITZ, BLITZ)
    assert not argues_against(Aim.PRIME, "prime-dont-attack", BLITZ, BLITZ)


@pytest.mark.parametrize(
    ("position", "aim", "roll", "leaving", "keeping"),
    [
        (PRIMES, Aim.PRIME, "21", "8/6 8/7", "13/10"),
        (HOLDING, Aim.HOLD, "55", "20/15(2) 13/8(2)", "13/3(2)"),
    ],
)
def test_a_best_play_can_give_up_what_the_plan_rests_on(position, aim, roll, leaving, keeping):
    left, kept = (parse_play(position, Roll.parse(roll), each) for each in (leaving, keeping))
    assert gives_up(aim, position, left.result)
    assert not gives_up(aim, position, kept.result)


def test_there_is_no_attack_without_attackers_or_against_a_back_game():
    buried = board("24 17 7x2 3x2 2x9", "bar 1x2 18x4 19x2 20x4 21x2")
    facing_a_back_game = board("13x3 8x3 7x2 6x4 5x3", "1x2 2x3 4x5 11 17 20x3")
    for position in (buried, facing_a_back_game):
        assert "attack" not in candidates(position, NO_CUBE)
