"""Whole comments on boards where a sentence could be true to its count and still mislead."""

from dataclasses import replace

import pytest

from goldpoint.coach.cube_reasons import explain_cube
from goldpoint.coach.cube_reasons.commentary import cube_comment
from goldpoint.coach.grading.analysis import compare
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.play_reasons.commentary import comment, diagnose
from goldpoint.coach.principles import principles
from goldpoint.coach.principles.edits import EDITS
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.wording.sentences import sentence
from goldpoint.coach.wording.voice import Voice
from goldpoint.course.illustrations import illustrations
from goldpoint.course.lesson_files import lessons
from goldpoint.course.puzzles.library import puzzles
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import pips
from goldpoint.rules.side_names import BLACK
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from goldpoint.words.phrases import YOU
from harness.boards import board
from harness.sparring import engine

TO_THE_MOVER, TO_THE_TAKER = Voice(YOU, BLACK), Voice(BLACK, YOU)


def on_play(position, dice, better, worse, stakes=NO_CUBE, topic=()):
    roll = Roll.parse(dice)
    plays = (parse_play(position, roll, each) for each in (better, worse))
    verdict = compare(position, roll, *plays, stakes, engine())
    return comment(diagnose(verdict, engine(), topic=topic), TO_THE_MOVER)


def words(said):
    return " ".join([*said.sentences, said.merit.text if said.merit else ""])


def on_cube(game, topic=()):
    verdict = CubeVerdict.advised(game, engine().cube(game.position, game.movers_stakes))
    voice = TO_THE_TAKER if verdict.is_answer else TO_THE_MOVER
    return cube_comment(explain_cube(verdict, engine(), topic=topic), voice)


def exercise(path):
    lesson, name = path.split("/")
    return lessons()[lesson].exercises[name]


def pair_of(own, other, dice, better, worse):
    position = board(own, other)
    plays = (parse_play(position, Roll.parse(dice), each) for each in (better, worse))
    return Pair(position, *(play.result for play in plays))


def test_checkers_that_have_passed_an_anchor_cannot_attack_it():
    said = on_play(exercise("holding-game/hold-on").position, "54", "6/1 5/1", "20/11")
    assert "with nine of Black's checkers near enough to attack" in words(said)


def test_a_point_that_was_empty_is_not_cleared():
    position = exercise("holding-game/clear-the-mid-point").position
    said = words(
        on_play(position, "33", "13/7(2)", "13/10(2) 4/1(2)", topic=["clear-from-the-rear"])
    )
    assert "after 13/10(2) 4/1(2), your 10 point has still to be cleared" in said.lower()
    assert "clears" not in said
    puzzle = puzzles()["dc2134b1f2"]
    assert "clears" not in words(on_play(puzzle.game.position, "22", "8/4(2)", puzzle.tempting))
    position = exercise("holding-game/then-the-next").position
    assert "clears your 9 point" in words(on_play(position, "63", "9/6 9/3", "7/4 7/1"))


def test_a_checker_behind_a_full_prime_is_not_about_to_escape():
    game = parse_id("XGID=-aBBBBCBA---c---a--bbbbbA-:1:-1:1:22:0:0:3:0:10")
    said = words(on_play(game.position, "22", "8/4 3/1*(2)", "8/2 6/4", game.movers_stakes))
    assert "your 1 point" in said
    assert [word for word in ("run", "escape") if word in said] == []


def test_a_game_with_a_checker_on_the_bar_is_not_called_a_race():
    game = parse_id("b9sBAEG7OwMAAA:QQngAAAACAAE")
    topic = ["take-checkers-off"]
    said = on_play(game.position, "51", "6/5*/off", "6/5* 6/1", game.movers_stakes, topic)
    assert said.principle.id == "take-checkers-off"
    assert "race" not in words(said)


def test_three_checkers_behind_a_prime_are_not_a_last_checker():
    game = parse_id("vG0YABzMtkUBGA:QQngAAAACAAE")
    said = words(on_play(game.position, "64", "23/17 13/9", "12/6 9/5", game.movers_stakes))
    assert "Black must still get three checkers past" in said


def test_a_play_whose_fewer_shots_would_cost_more_is_not_called_safer():
    game = parse_id("XGID=--a-BaDBC---bC--ab-bcb-a-A:0:0:1:61:0:0:0:0:10")
    said = on_play(game.position, "61", "bar/24 13/7", "bar/18", game.movers_stakes)
    assert said.merit
    assert "safer" not in words(said)


def test_a_play_that_breaks_its_anchor_is_not_called_careful():
    position = exercise("safe-or-bold/blots-in-their-home").position
    said = on_play(position, "21", "13/11 6/5*", "21/20* 6/4")
    assert said.principle.id == "keep-the-anchor"
    assert "careful" not in words(said)


@pytest.mark.parametrize(
    ("key", "own", "other", "dice", "better", "worse"),
    [
        # The better play puts a checker deeper still.
        (
            "keep-checkers-in-play.says.spare",
            "24x4 6x2 5x3 4x3 2x3",
            "bar 18x2 21x2",
            "63",
            "4/1",
            "5/2",
        ),
        # Black's checker has passed the 5 point.
        ("five-point.says.blocks", "24x2 9 8x3 4x2", "6x2 12x3", "43", "9/5 8/5", "24/17"),
        # The slot is not next to the prime.
        ("roll-the-prime.says.slots", "13x3 9x2 8x2 7x2 6x2", "1x2", "64", "13/3", "13/7 13/9"),
        # The hitter does not stay to start the point.
        ("fight-for-the-point.says.anchor", "24x2 8x3 6x5", "1 5", "21", "6/5*/3", "24/21"),
        # The runner had passed the wall already.
        (
            "get-out-of-the-prime.says.out",
            "24 19 13x3",
            "21x2 22x2 23x2 18x2",
            "42",
            "19/13",
            "13/7",
        ),
        # Nothing is left to land there.
        ("landing-spot.says.makes", "11 10 6x5", "1x2", "32", "11/8 10/8", "11/6"),
        # The better play leaves more shots in all.
        (
            "no-needless-shot.says.outside",
            "bar 13x3 8x3 7x2 6x4 4x2",
            "2 5 12x2 16 17x2 19x2 20x3 21x2 23",
            "61",
            "bar/24 13/7",
            "bar/18",
        ),
    ],
)
def test_a_sentence_does_not_apply_where_it_would_be_false(key, own, other, dice, better, worse):
    cases = {case.key: case for each in principles().values() for case in each.cases}
    assert not cases[f"principle.{key}"].holds(pair_of(own, other, dice, better, worse))


def test_only_the_hit_that_the_best_play_forgoes_is_called_tempting():
    pair = pair_of("24x2 8x3 6x5", "4 20", "42", "24/20* 6/4*", "24/20*/18")
    text = sentence(Message("tempted.hits"), pair, replace(TO_THE_MOVER, better="a", worse="b"))
    assert text.startswith("The hit on your 4 point was tempting")


def test_supposing_a_home_point_does_not_also_rescue_a_back_checker():
    pair = pair_of("24 13x2 10 8x2 7x2 6x3 4x2", "1 2", "53", "10/5 8/5", "13/10 13/8")
    twin = next(EDITS["own_home_stronger"](pair))
    assert (twin.own[24], twin.own[5], twin.own[3]) == (1, 0, 2)


def test_a_checker_on_the_bar_is_said_to_be_the_listeners():
    said = on_cube(exercise("take-points/the-price-of-gammons").game)
    assert "With one of your checkers on the bar" in said.sentences[0]


def test_a_double_that_only_the_score_makes_claims_no_lead_and_no_deficit():
    game = parse_id("XGID=-C-ABcB-B--BAB-----bbbcba-:0:0:1:00:1:1:0:3:10")
    said = on_cube(replace(game, phase=Phase.ROLL))
    assert said.principle.id == "cube-at-the-score"
    assert [word for word in ("lead", "behind", "ahead") if word in " ".join(said.sentences)] == []


def test_a_double_under_the_jacoby_rule_is_not_told_simply_to_play_on():
    position = board("9 8 7 6x2 5x2 4x2 3x2 2x2 1x2", "barx3 12x4 17x3 19x5")
    reason, maxim, *_ = on_cube(
        Game(position, phase=Phase.ROLL, stakes=Stakes(Cube(), jacoby=True))
    ).sentences
    assert "count for nothing" in reason
    assert maxim.startswith("Gammons argue for a double")


def test_a_take_point_that_ignores_an_automatic_redouble_is_not_quoted():
    position = board("13x2 7x2 6x4 5x3 3x2 2x2", "12x3 15x2 17x2 19x2 21 22x3 24x2")
    said = on_cube(Game(position, phase=Phase.DOUBLED, stakes=Stakes(Cube(), 5, 3, 1)))
    assert "15% of the leader's count" in said.sentences[0]
    assert "needs about" not in " ".join(said.sentences)


def test_the_twin_of_a_race_is_a_double_by_the_maxim_too():
    game = replace(parse_id("u3XBBADs7k0AAA:cAkAAAAAAAAE"), phase=Phase.ROLL)
    said = on_cube(game)
    assert "That makes your count 80 against Black's 81." in said.sentences[0]
    assert said.what_if.text.endswith("this would be a double.")
    assert pips(said.what_if.game.position.own) * 1.08 <= 81


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("race-lead", "11% of the leader's count. Take up to about 12%", "would be a pass."),
        ("too-good-to-double", "so play on.", "would be a double."),
        (
            "race-position-threats",
            "both the better position and threats",
            "would be too weak to double.",
        ),
    ],
)
def test_a_principles_boards_bear_it_out_and_show_a_change(name, first, second):
    shown = illustrations()[name]
    phase = Phase.DOUBLED if shown.is_doubled else Phase.ROLL
    said = on_cube(replace(parse_id(shown.position), phase=phase), (name,))
    assert first in said.sentences[0]
    assert said.what_if.text.endswith(second)
