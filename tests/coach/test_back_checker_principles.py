"""What the principles of the back checkers and the race say, and where they keep quiet."""

import pytest

from goldpoint.coach.grading.analysis import compare
from goldpoint.coach.principles import principles
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.wording.sentences import sentence
from goldpoint.coach.wording.voice import Voice
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import parse_play
from goldpoint.rules.side_names import BLACK
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from goldpoint.words.phrases import YOU
from harness.boards import board
from harness.sparring import engine

NEARLY_OFF = board("16x2 6x3 5x3 3x2 2x2 1x3", "24x4 23x3 22x2")


def said(name, position, dice, better, worse, stakes=NO_CUBE):
    """The principle's sentence about the two plays, or None if it does not apply."""
    roll = Roll.parse(dice)
    plays = (parse_play(position, roll, each) for each in (better, worse))
    pair = Pair.of(compare(position, roll, *plays, stakes, engine()))
    case = principles()[name].case_for(pair)
    return case and sentence(Message(case.key), pair, Voice(YOU, BLACK, better, worse))


def test_the_time_to_split_is_while_the_attackers_are_few():
    position = parse_id("XGID=-aaB--D-C---dD---b-c-bb-AA:0:0:1:51:0:0:3:0:10").position
    text = said("split-early", position, "51", "bar/20 24/23", "bar/24 13/8")
    assert "Only nine of Black's checkers are in or near Black's home" in text


def test_an_anchor_is_left_before_the_home_has_to_break():
    position = board("20x2 6x3 5x2 4x2 3x2 2x2 1x2", "12x3 17x2 19x4 21x2 22x2 23x2")
    text = said("leave-the-anchor-in-time", position, "43", "20/13", "6/2 6/3")
    assert "at the cost of your 6 point" in text


def test_a_gammon_is_saved_only_where_it_would_cost_something():
    plays = "43", "16/13 16/12", "5/2 5/1"
    assert "a gammon threatens" in said("save-the-gammon", NEARLY_OFF, *plays)
    assert said("save-the-gammon", NEARLY_OFF, *plays, Stakes(Cube(), 1)) is None


@pytest.mark.parametrize(
    ("name", "position", "dice", "better", "worse"),
    [
        # The task is to get home, and the low points have nothing to do with it.
        ("fill-the-gaps", NEARLY_OFF, "43", "16/13 16/12", "5/2 5/1"),
        # There is plenty of time to get out before Black is off.
        (
            "save-the-backgammon",
            board("19 8x4 7 6x3 4x3 1x3", "24x3 23 22x3 21"),
            "21",
            "19/16",
            "8/6 7/6",
        ),
        # Black has passed the new point, so it shelters nothing.
        (
            "make-an-anchor",
            board("24x2 23x2 17 8 4x2 3x2 2x3 1x2", "22x3"),
            "55",
            "24/19(2) 23/18(2)",
            "24/14 23/18 17/12",
        ),
    ],
)
def test_a_principle_keeps_quiet_where_it_would_miss_the_point(name, position, dice, better, worse):
    assert said(name, position, dice, better, worse) is None
