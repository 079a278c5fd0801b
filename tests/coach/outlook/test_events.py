"""Each event, on boards that are model-labelled from its words in `outlook.toml`."""

import pytest

from goldpoint.coach.outlook.events import EVENTS, Story
from goldpoint.engine.neural.boards import to_boards
from goldpoint.words.sources import templates
from harness.boards import board

BEHIND = "1x2 19x2"
PRIME = "9x2 8x2 7x2 6x2 5x2"
FULL_HOME = "6x5 5x5 4x3"

# The event, whether it has happened to White, and the boards as "White | Black": before White's
# play, and then at the end. Where the turns matter, every one is given, White's play first.
CASES = [
    ("hit", True, ["8 6 | 2", "8 5 | 2", "bar 5 | 8", "20 5 | 8"]),
    ("hit", False, ["bar 6 | 2", "bar 6 | 2", "bar 6 | 9", "20 6 | 9"]),
    ("hit", False, ["8 6 | 2", "8 2 | bar", "8 2 | 4", "4 2 | bar"]),
    ("hit_twice", True, ["9 8 5 | 2", "8 6 5 | 2", "barx2 6 | 8", "bar 20 6 | 8"]),
    ("hit_twice", True, ["9 | 2", "8 | 2", "bar | 8", "14 | 8", "bar | 14", "20 | 14"]),
    ("hit_twice", False, ["8 6 | 2", "8 5 | 2", "bar 5 | 8", "bar 5 | 8"]),
    ("shot", True, ["13 | 2", "8 | 2", "8 | 9", "3 | 9"]),
    ("shot", True, ["13 | bar", "6 | bar", "6 | 9", "3 | 9"]),
    ("shot", False, ["13 | 2", "9 | 2", "9 | 12", "3 | 12"]),
    ("shot", False, ["8 6 | 2", "6x2 | 2", "6x2 | 9", "3x2 | 9"]),
    ("shot", False, ["13 | 10", "8 | 10", "8 | 14", "3 | 14"]),
    ("shot", False, ["13 | bar 5", "8 | bar 5", "8 | 10 5", "3 | 10 5"]),
    ("stuck_on_the_bar", True, ["8 | 2", "5 | 2", "bar | 5", "bar | 5"]),
    ("stuck_on_the_bar", False, ["8 | 2", "5 | 2", "bar | 5", "20 | 5"]),
    ("stuck_on_the_bar", False, ["9 8 | 2", "8 5 | 2", "barx2 | 8", "bar 20 | 8"]),
    ("stuck_on_the_bar", False, ["barx2 | 24", "bar 20 | 24", "bar 20 | ", "bar 20 | "]),
    ("prime_broken", True, [f"{PRIME} | {BEHIND}", f"8x2 7x2 6x2 5x2 2x2 | {BEHIND}"]),
    ("prime_broken", False, [f"{PRIME} | {BEHIND}", f"8x2 7x2 6x2 5x2 4x2 | {BEHIND}"]),
    ("prime_broken", False, [f"{PRIME} | {BEHIND}", "6x5 5x5 | 12x2 19x2"]),
    ("prime_broken", False, [f"8x2 7x2 6x2 | {BEHIND}", f"6x6 | {BEHIND}"]),
    ("prime_of_four", True, [f"13x8 | {BEHIND}", f"8x2 7x2 6x2 5x2 | {BEHIND}"]),
    ("prime_of_four", False, [f"13x8 | {BEHIND}", f"8x2 7 6x3 5x2 | {BEHIND}"]),
    ("prime_of_four", False, [f"13x8 | {BEHIND}", "8x2 7x2 6x2 5x2 | 9x2 19x2"]),
    ("prime_of_five", True, [f"13x10 | {BEHIND}", f"{PRIME} | bar 19x3"]),
    ("prime_of_five", False, [f"13x10 | {BEHIND}", f"9x2 8x2 6x2 5x2 4x2 | {BEHIND}"]),
    ("full_prime", True, [f"13x12 | {BEHIND}", f"{PRIME} 4x2 | {BEHIND}"]),
    ("full_prime", False, [f"13x12 | {BEHIND}", f"{PRIME} 3x2 | {BEHIND}"]),
    ("home_broken", True, ["24 6x2 5x2 4x2 | 19x2", "24 5x2 4x2 2 1 | 19x2"]),
    ("home_broken", False, ["24 6x2 5x2 4x2 | 19x2", "24 5x2 4x2 3x2 | 19x2"]),
    ("home_broken", False, ["6x2 5x2 4x2 | 19x2", "4x2 | 20x2"]),
    ("home_of_three", True, ["13x6 | 19", "6x2 3x2 1x2 | 19"]),
    ("home_of_three", False, ["13x6 | 19", "7x2 6x2 5x2 | 19"]),
    ("home_of_four", True, ["13x8 | 19", "6x2 5x2 3x2 1x2 | 19"]),
    ("home_of_four", False, ["13x8 | 19", "6x3 5x2 4x2 3 | 19"]),
    ("home_of_five", True, ["13x10 | 19", "6x2 5x2 4x2 2x2 1x2 | 19"]),
    ("home_of_five", False, ["13x10 | 19", "7x2 6x2 5x2 4x2 3x2 | 19"]),
    ("home_closed", True, ["13x12 | bar", "6x2 5x2 4x2 3x2 2x2 1x2 | bar"]),
    ("home_closed", False, ["13x12 | bar", "6x3 5x2 4x2 3x2 2x2 1 | bar"]),
    ("five_point", True, ["8 5 | 19", "5x2 | 19"]),
    ("five_point", False, ["8x2 | 19", "6 5 | 19"]),
    ("four_point", True, ["8 6 | 19", "4x2 | 19"]),
    ("four_point", False, ["8 6 | 19", "5x2 | 19"]),
    ("bar_point", True, ["13 8 | 19", "7x2 | 19"]),
    ("bar_point", False, ["20x2 | 19", "18x2 | 19"]),
    ("buried", True, [f"24 13 {FULL_HOME} | 19", "24 13 6x3 5x5 4x3 2 1 | 19"]),
    ("buried", False, [f"24 2 {FULL_HOME} | 19", "24 6x3 5x5 4x3 3 2 1 | 19"]),
    ("anchor", True, ["24 23 | 19", "23x2 | 19"]),
    ("anchor", True, ["24 23 | 19", "18x2 | 19"]),
    ("anchor", False, ["24 23 | 19", "barx2 | 19"]),
    ("anchor", False, ["24x2 | 19", "24 20 | 19"]),
    ("high_anchor", True, ["24x2 | 19", "21x2 | 19"]),
    ("high_anchor", False, ["24x2 | 19", "22x2 | 19"]),
    ("fewer_back", True, ["24x2 | 19", "24 13 | 19"]),
    ("fewer_back", False, ["24x2 6 | 19", "bar 24 13 | 19"]),
    ("all_out", True, ["bar 24 | 19", "13 9 | 19"]),
    ("all_out", False, ["24x2 | 20", "19 9 | 20"]),
    ("more_back", True, ["24 8 | 19", "bar 24 | 19"]),
    ("more_back", False, ["bar 8 | 19", "22 8 | 19"]),
    ("leads_a_race", True, ["13 | 8", "4 | 12"]),
    ("leads_a_race", False, ["13 | 8", "9 | 22"]),
    ("leads_a_race", False, ["13 | 2", "6 | 4"]),
    ("all_home", True, ["13 8 | 19", "6 2 | 19"]),
    ("all_home", False, ["13 8 | 19", "7 2 | 19"]),
    ("first_off", True, [f"8x2 {FULL_HOME} | 19", f"3 {FULL_HOME} | 19"]),
    ("first_off", False, [f"8x2 {FULL_HOME} | 19", f"3x2 {FULL_HOME} | 19"]),
    ("won", True, ["2 1 | 19", " | 19"]),
    ("won", False, ["2 1 | 19", "1 | "]),
    ("gammoned", True, [f"13x2 {FULL_HOME} | 24", f"8x2 {FULL_HOME} | "]),
    ("gammoned", False, [f"6x2 {FULL_HOME} | 24", f"6 {FULL_HOME} | "]),
    ("gammoned", False, [f"13x2 {FULL_HOME} | 19x2", f"8x2 {FULL_HOME} | 24"]),
]


def read(text):
    return board(*map(str.strip, text.split("|")))


@pytest.mark.parametrize(("name", "expected", "texts"), CASES)
def test_an_event_means_what_its_words_say_for_either_side(name, expected, texts):
    start, *later = positions = list(map(read, texts))
    as_mover = Story(start, to_boards(later)[None], is_mover=True)
    # The same game, after a play of Black's that changed nothing.
    turned = [each.flipped() for each in positions]
    as_opponent = Story(turned[0], to_boards(turned)[None], is_mover=False)
    happens = EVENTS[name].happens
    assert (happens(as_mover).tolist(), happens(as_opponent).tolist()) == ([expected], [expected])


def test_every_event_has_boards_both_ways():
    covered = {(name, expected) for name, expected, _ in CASES}
    assert covered == {(name, expected) for name in EVENTS for expected in (True, False)}


def test_every_event_has_its_words_and_no_others_are_kept():
    keys = {key for key in templates() if key.startswith("four_turns.")}
    parts = ("label", "mover", "opponent")
    assert keys == {f"four_turns.{name}.{part}" for name in EVENTS for part in parts}


@pytest.mark.parametrize("event", EVENTS.values(), ids=EVENTS)
def test_a_sentence_leads_with_the_play_that_the_event_follows_more_often(event):
    for part, side, is_welcome in (
        ("mover", "{own}", event.is_good),
        ("opponent", "{their}", not event.is_good),
    ):
        sentence = templates()[f"four_turns.{event.name}.{part}"]
        assert side in sentence
        assert (sentence.index("{better}") < sentence.index("{worse}")) == is_welcome
