import pytest

from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import BAR, OFF, START, Position, pips
from harness.boards import board
from harness.refusals import refused

CLOSED_BOARD = dict.fromkeys(range(1, 7), 2)


def test_the_start_is_the_same_for_both_sides():
    assert board("24x2 13x5 8x3 6x5", "1x2 12x5 17x3 19x5") == START == START.flipped()
    assert pips(START.own) == 167


def test_the_bar_counts_25_pips_and_missing_checkers_are_off():
    position = board("bar 3")
    assert (pips(position.own), position.own[OFF]) == (28, 13)


@pytest.mark.parametrize(
    ("own", "other", "fault"),
    [
        ({6: 16}, {6: 1}, "16 checkers"),
        ({6: 1}, {19: 1}, "both sides have checkers on the mover's 6 point"),
        ({26: 1}, {6: 1}, "points 1 to 24"),
        ({6: -1}, {6: 1}, "points 1 to 24"),
        ({}, {}, "no checkers"),
        ({**CLOSED_BOARD, BAR: 1}, {**CLOSED_BOARD, BAR: 1}, "closed board"),
    ],
)
def test_impossible_set_ups_are_refused(own, other, fault):
    with refused(InvalidError, fault):
        Position.of(own, other)


@pytest.mark.parametrize(
    ("own", "other", "contact"),
    [("13", "12", True), ("12", "13", False), ("1", "bar", True), ("bar", "24", True)],
)
def test_contact_lasts_until_the_sides_have_passed(own, other, contact):
    assert board(own, other).has_contact is contact


@pytest.mark.parametrize("text", ["31", "13", "3-1", " 1 3 ", "3,1", "3x1", "\uff13\uff11", "31:"])
def test_rolls_are_read_as_people_write_them(text):
    assert Roll.parse(text) == Roll(3, 1)


@pytest.mark.parametrize("text", ["", "3", "70", "01", "311", "three one"])
def test_other_text_is_not_a_roll(text):
    with refused(InvalidError, "two numbers from 1 to 6"):
        Roll.parse(text)


def test_the_21_rolls_make_36_throws():
    assert (len(set(ROLLS)), sum(roll.ways for roll in ROLLS)) == (21, 36)
