from dataclasses import replace

import pytest

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons import reasons
from goldpoint.coach.play_reasons.commentary import comment, diagnose
from goldpoint.coach.play_reasons.reasons import principle_of
from goldpoint.coach.play_reasons.score import CUBE, blame
from goldpoint.coach.play_reasons.score_reasons import doubled_gammon_reason, gammon_reason
from goldpoint.coach.principles import SCORE
from goldpoint.course.illustrations import illustrations
from goldpoint.engine.protocol import Chances
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from goldpoint.services.analysis.positions import read_start
from goldpoint.words.sources import templates
from harness.sparring import engine

ROLL = Roll.parse("43")
PLAYED, BEST = (parse_play(START, ROLL, each) for each in ("24/20 13/10", "13/10 13/9"))
LEADING = "XGID=----BADbC---bC-a--cbbbBa--:0:0:1:61:3:0:0:5:10"
JACOBY = "XGID=-aaB--D-C---dD---b-c-bb-AA:0:0:1:51:0:0:3:0:10"
NOTHING_MORE_TO_LOSE = "cc5nABC47QLADA:QQlgAZAAEAAE"


def chances(win, win_gammon, lose_gammon):
    return Chances(win, win_gammon, 0, lose_gammon, 0)


USUAL = chances(0.5, 0.15, 0.15)
FEWER_GAMMONS = chances(0.52, 0.11, 0.15)
MORE_GAMMONS = chances(0.48, 0.19, 0.15)
FEWER_GAMMONS_LOST = chances(0.48, 0.15, 0.11)
MORE_GAMMONS_LOST = chances(0.52, 0.15, 0.19)


@pytest.mark.parametrize(
    ("stakes", "best", "key"),
    [
        (Stakes(Cube(), 7, 6, 6), FEWER_GAMMONS, "score.last_game"),
        (Stakes(Cube(), 7, 6, 5, crawford=True), FEWER_GAMMONS, "score.own.worthless"),
        (Stakes(Cube(), 7, 5, 6, crawford=True), MORE_GAMMONS_LOST, "score.their.worthless"),
        (Stakes(Cube(), 7, 4, 6, crawford=True), FEWER_GAMMONS, "score.own.cheap"),
        (Stakes(Cube(), 7, 6, 4, crawford=True), MORE_GAMMONS_LOST, "score.their.cheap"),
        (Stakes(Cube(), 7, 5, 6, crawford=True), MORE_GAMMONS, "score.own.for_the_match"),
        (Stakes(Cube(), 7, 6, 5, crawford=True), FEWER_GAMMONS_LOST, "score.their.for_the_match"),
        (Stakes(Cube(2, Side.BLACK), 7, 3, 5), MORE_GAMMONS, "score.own.for_the_match"),
        (Stakes(Cube(), 7, 3, 5), MORE_GAMMONS, "score.doubled.own.for_the_match"),
        (Stakes(Cube(), 7, 5, 3), FEWER_GAMMONS_LOST, "score.doubled.their.for_the_match"),
        (Stakes(Cube(), 7, 5, 5), FEWER_GAMMONS, "score.doubled.own.worthless"),
        (Stakes(Cube(), 7), FEWER_GAMMONS, None),
        (Stakes(Cube(), 11), MORE_GAMMONS, None),
        (Stakes(Cube(), 11), FEWER_GAMMONS_LOST, None),
        (Stakes(Cube(), 7, 6, 4, crawford=True), MORE_GAMMONS, None),
        (Stakes(Cube(), 7, 5, 6, crawford=True), FEWER_GAMMONS, None),
    ],
)
def test_a_gammons_price_is_named_only_where_its_change_favours_the_best_play(stakes, best, key):
    worse = Verdict(START, ROLL, PLAYED, BEST, USUAL, best, True, None, stakes, 1)
    said = gammon_reason(worse) or doubled_gammon_reason(worse)
    assert (said and said.key) == key


def test_each_price_of_each_sides_gammons_has_its_sentence():
    prices = ("worthless", "for_the_match", "dear", "cheap")
    expected = {
        f"score.{when}{whose}.{price}"
        for when in ("", "doubled.")
        for whose in ("own", "their")
        for price in prices
    }
    assert {
        key for key in templates() if key.startswith("score.") and key.endswith(prices)
    } == expected


def verdict_on(identifier, dice, played, stakes=None):
    game = read_start(identifier, dice)
    analysis = analyse(game.position, game.roll, engine(), stakes or game.movers_stakes)
    return analysis.judge(parse_play(game.position, game.roll, played), engine())


@pytest.mark.parametrize(
    ("identifier", "dice", "played", "words"),
    [
        (LEADING, "61", "22/15*", "it invites your opponent's double"),
        (NOTHING_MORE_TO_LOSE, "51", "8/3 4/3", "any loss ends the match, so a gammon costs you"),
    ],
)
def test_the_score_comes_first_where_the_play_would_do_for_money(identifier, dice, played, words):
    worse = verdict_on(identifier, dice, played)
    said = comment(diagnose(worse, engine()))
    assert said.principle.id == principle_of(worse, engine()).id == SCORE
    assert words in said.reasons[0].text
    assert said.what_if.twin.stakes == Stakes(worse.stakes.cube)
    assert not verdict_on(identifier, dice, played, said.what_if.twin.stakes).grade.is_error


def test_the_jacoby_rule_is_not_blamed_for_a_play_that_is_wrong_without_it():
    worse = verdict_on(JACOBY, "51", "bar/24 13/8")
    assert worse.stakes.jacoby
    assert worse.grade.is_error
    assert blame(worse, engine()) is None


def test_the_cube_comes_first_where_its_other_owner_would_make_the_play():
    shown = illustrations()[CUBE]
    worse = verdict_on(shown.position, shown.roll, shown.played)
    said = comment(diagnose(worse, engine()))
    changed = said.what_if.twin.stakes
    assert said.principle.id == CUBE
    assert said.reasons[0].text.startswith("If the cube were on")
    assert changed.cube.owner != worse.stakes.cube.owner
    assert replace(changed, cube=worse.stakes.cube) == replace(worse.stakes, jacoby=False)
    assert not verdict_on(shown.position, shown.roll, shown.played, changed).grade.is_error


def test_the_engine_is_not_asked_where_there_is_no_score_and_no_cube():
    assert blame(verdict_on(LEADING, "61", "8/1", NO_CUBE), evaluator=None) is None


def test_a_reason_of_the_board_completes_one_of_the_stakes_that_names_no_difference(monkeypatch):
    monkeypatch.setattr(reasons, "stakes_reason", lambda *_: Message("score.other_doubles"))
    said = comment(diagnose(verdict_on(LEADING, "61", "22/15*"), engine()))
    stakes, _, of_the_board = said.reasons[0].text.partition("counts for more. ")
    assert said.principle.id == SCORE
    assert stakes.startswith("Without the score, 22/15* would be fine.")
    assert "8/2 6/5" in of_the_board
