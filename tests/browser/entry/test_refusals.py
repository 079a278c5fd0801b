from itertools import cycle

import pytest

from goldpoint.rules.dice import ROLLS
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import BAR, OFF, START
from goldpoint.rules.refusals import refuse_move, refuse_pick
from harness.boards import board, random_positions
from harness.browser import SIZES, BoardPage
from harness.refusals import refusal_sentence

pytestmark = pytest.mark.full

# The position, its roll, the taps or the drag, words of the sentence, and the points marked.
CASES = {
    "not yours": (START, "31", [12], "on the 12 point is your opponent's", [12]),
    "roll first": (START, None, [13], "Roll the dice first", [13]),
    "no dice left": (START, "31", [8, 5, 6, 5, 13], "no dice left", [13]),
    "on the bar": (board("bar 13"), "31", [13], "You are on the bar", [BAR]),
    "entry blocked": (board("bar 13", "19x2"), "61", [BAR, 19], "cannot enter with a 6", [19]),
    "landing blocked": (START, "53", (24, 19), "a 5 from the 24 point, because the 19", [19]),
    "stops blocked": (board("13 8", "10x2 12x2"), "31", (13, 9), "must stop after each", [10, 12]),
    "too far": (START, "31", (13, 7), "a move of 6, but you have a 3 and a 1", [7]),
    "wrong way": (START, "31", (13, 16), "cannot go from the 13 point to the 16", [16]),
    "not all home": (board("13 3", "20x2"), "43", (3, OFF), "you are still on the 13 point", [13]),
    "higher first": (board("6x2 2", "20x2"), "43", [2], "further back, on the 6 point", [6]),
    "both dice": (board("13 9", "7x2 3x2 2x2"), "61", [9], "would leave the 6 unplayable", [3, 13]),
    "the larger": (board("24", "13x2"), "65", (24, 19), "must be the larger: the 6", [24]),
}


@pytest.mark.parametrize("case", CASES)
def test_a_refusal_says_why_and_marks_the_cause(sit, case):
    position, roll, gesture, words, marked = CASES[case]
    screen = sit(position, roll)
    *earlier, last = gesture
    if isinstance(gesture, list):
        screen.tap(*earlier)
    before = screen.checkers("white")
    screen.tap(last) if isinstance(gesture, list) else screen.drag(*gesture)
    screen.says(words)
    assert screen.points(".glow.cause") == marked
    assert screen.checkers("white") == before


@pytest.mark.parametrize(
    ("position", "roll", "taps", "words"),
    [
        (board("bar 13x2", "19x2"), "31", (13, 10), "You are on the bar"),
        (board("6 4x2 2", "20x2"), "65", (2, OFF), "too big to bear off"),
        (START, None, (13, 10), "Roll the dice first"),
    ],
)
def test_the_reason_outlasts_the_second_tap_of_a_refused_move(sit, position, roll, taps, words):
    screen = sit(position, roll)
    screen.tap(*taps)
    screen.says(words)


@pytest.mark.parametrize("size", SIZES)
def test_the_longest_refusals_fit_their_place(site, new_page, size):
    sentences = {
        refusal_sentence(refusal, origin, target)
        for position, roll in zip(random_positions(300), cycle(ROLLS))
        for origin in range(1, BAR + 1)
        for target in (OFF, max(origin - sum(roll.dice[:2]), OFF))
        for stage in [Stage(position, roll.dice)]
        for refusal in (refuse_pick(stage, origin), refuse_move(stage, origin, target))
        if refusal
    }
    screen = BoardPage(new_page(size), site.game(START, "65"))
    screen.tap(6)
    screen.says("a 5 is blocked on the 1 point, and a 6 would bear it off before")
    overflows = """(status, sentences) => sentences.filter((sentence) => {
        status.textContent = sentence;
        return status.parentElement.scrollHeight > status.parentElement.clientHeight;
    })"""
    assert screen.status.evaluate(overflows, sorted(sentences, key=len)[-30:]) == []


def test_a_turn_with_no_move_says_why_and_waits(sit):
    screen = sit(board("bar 13", "19x2 24x2"), "61", mode="two_players")
    screen.says("You cannot enter with a 6 or a 1: the 19 and 24 points are blocked.")
    assert screen.points(".glow.cause") == [19, 24]
    screen.press("Pass")
    screen.wait_for("roll")
    screen.says("Black to roll")
