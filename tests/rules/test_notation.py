import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldpoint.formats.ids.gnubg import format_position_id, parse_position_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import AmbiguousError, IllegalError, InputError, InvalidError
from goldpoint.rules.notation import format_play, parse_play, play_of_dice
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.words.catalogue import say
from harness.boards import board, examples, positions, rolls, vectors
from harness.refusals import refused

ON_THE_BAR = board("bar 13x2", "1x2")
BEARING_OFF = board("6x2 3x2", "20x2")
BLOT_AHEAD = board("13x2 8x2", "7 1x2")
BLOT_ON_THE_WAY = board("13 6x2", "10 1x2")
BLOTS_BOTH_WAYS = board("13 6x2", "12 10 1x2")


def read(position, roll, text):
    return format_play(parse_play(position, Roll.parse(roll), text).steps)


def test_gnu_backgammons_notation_reads_back_to_its_position():
    for line in vectors("plays"):
        position, roll = parse_position_id(line["position"]), Roll.parse(line["roll"])
        for result, text in line["plays"].items():
            assert format_position_id(parse_play(position, roll, text).result) == result, text


@examples(150)
@given(positions, rolls)
def test_every_play_reads_back_from_its_short_and_long_forms(position, roll):
    plays = legal_plays(position, roll)
    for steps, result in plays[:: 1 + len(plays) // 30]:
        one_by_one = " ".join(f"{step.origin}/{step.target}" for step in reversed(steps))
        assert parse_play(position, roll, format_play(steps)).result == result
        assert parse_play(position, roll, one_by_one).result == result
        assert play_of_dice(position, roll, [(s.origin, s.die) for s in steps]).result == result


@pytest.mark.parametrize(
    ("position", "roll", "usual", "forms"),
    [
        (START, "65", "24/13", ["24/18 18/13", "18/13 24/18", "24/18/13", "24-18-13"]),
        (START, "31", "8/5 6/5", ["6/5 8/5", "8/5, 6/5", "8-5,6-5", " 8 / 5  6 / 5. "]),
        (START, "31", "8/5 6/5", ["8\u20135 6\u20135", "\ufeff8/5;6/5\r\n", "8/5\u00a06/5"]),
        (START, "33", "8/5(2) 6/3(2)", ["8/5 6/3 8/5 6/3", "6/3 (2) 8/5 (2)"]),
        (START, "55", "13/3(2)", ["13/8(2) 8/3(2)", "13/8/3(2)"]),
        (ON_THE_BAR, "31", "bar/22 13/12", ["13/12 Bar/22", "25/22 13/12", "B/22 13/12"]),
        (BEARING_OFF, "63", "6/off 3/off", ["6/0 3/0", "3/OFF 6/Off", "6-o 3-o"]),
        (BEARING_OFF, "66", "6/off(2) 3/off(2)", ["3/0(2) 6/0(2)"]),
        (BLOT_AHEAD, "61", "13/7* 8/7", ["13/7 8/7", "8/7* 13/7", "13/7 * 8/7"]),
        (BLOT_AHEAD, "11", "13/12(2) 8/7*(2)", ["8/7(2)* 13/12(2)", "8/7(2) 13/12(2)"]),
        (BLOT_ON_THE_WAY, "31", "13/9", ["13/12/9"]),
        (BLOT_ON_THE_WAY, "31", "13/10*/9", ["13/10/9", "13/10 10/9", "13/9*"]),
        (BLOTS_BOTH_WAYS, "31", "13/12*/9", ["13/12/9"]),
        (board("13 6x2", "12x2 10"), "31", "13/10*/9", ["13/9"]),
        (board("bar", "22x2 24x2"), "31", "no move", ["", "Cannot Move", "pass"]),
    ],
)
def test_forms_of_the_same_play(position, roll, usual, forms):
    assert {read(position, roll, text) for text in [usual, *forms]} == {usual}


@pytest.mark.parametrize("text", ["13/9", "13/9*"])
def test_a_short_form_that_could_be_either_of_two_hits_is_ambiguous(text):
    with pytest.raises(AmbiguousError) as caught:
        read(BLOTS_BOTH_WAYS, "31", text)
    assert say(caught.value) == "That could mean 13/10*/9 or 13/12*/9: name the hit."
    assert caught.value.code == "ambiguous_play"


@pytest.mark.parametrize(
    "text", ["hello", "8", "8/", "/5", "26/23", "off/3", "8/5(0)", "8/5(5)", "8/5 6", "8/5 " * 60]
)
def test_text_that_is_not_notation_is_invalid(text):
    with pytest.raises(InvalidError) as caught:
        read(START, "31", text)
    assert caught.value.code == "invalid_play"


@pytest.mark.parametrize(
    ("roll", "text", "sentence"),
    [
        ("31", "8/5", "You still have a 1 to play."),
        ("31", "no move", "You still have a 3 and a 1 to play."),
        ("33", "8/5(2)", "You still have two 3s to play."),
        ("31", "8/5 6/5 6/5", "You have no dice left to play this turn."),
        ("11", "6/5 6/4 6/3 6/2 " * 12, "You have no dice left to play this turn."),
        ("31", "9/6 6/5", "You have no checker on the 9 point."),
        ("31", "12/9 6/5", "The checker on the 12 point is your opponent's, not yours."),
        ("31", "8/5 13/12", "You cannot move a 1 from the 13 point, because the 12 point is"),
        ("65", "24/19/13", "You cannot move a 5 from the 24 point, because the 19 point is"),
        ("31", "6/9 6/5", "Checkers move from high numbers to low"),
    ],
)
def test_an_illegal_play_gets_the_boards_sentence(roll, text, sentence):
    with pytest.raises(IllegalError) as caught:
        read(START, roll, text)
    assert say(caught.value).startswith(sentence)
    assert caught.value.code == "illegal_play"


@examples(300)
@given(positions, rolls, st.data())
def test_any_written_moves_are_a_legal_play_or_refused_in_words(position, roll, data):
    origins = st.sampled_from([place for place, count in enumerate(position.own) if count])
    distances = st.sampled_from([roll.high, roll.low, roll.high + roll.low, 0, 25])
    moves = data.draw(st.lists(st.tuples(origins, distances), max_size=5))
    text = " ".join(f"{origin}/{max(origin - distance, 0)}" for origin, distance in moves)
    results = [play.result for play in legal_plays(position, roll)] or [position]
    try:
        outcome = parse_play(position, roll, text).result
    except InputError as error:
        outcome = say(error)
    assert outcome in results or (outcome.endswith(".") and "{" not in outcome)


@pytest.mark.parametrize("move", [(26, 3), (-1, 3), (8, 0), (8, 7), (8, -3)])
def test_a_step_off_the_board_or_the_die_is_invalid(move):
    with pytest.raises(InvalidError):
        play_of_dice(START, Roll(3, 1), [move])


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([(8, 3)], "still have a 1"),
        ([(8, 3), (8, 3)], "a move of 3, but you have a 1"),
        ([(8, 4)], "a move of 4"),
        ([(8, 3), (6, 1), (6, 1)], "no dice left"),
    ],
)
def test_steps_must_use_exactly_the_dice_rolled(moves, words):
    with refused(IllegalError, words):
        play_of_dice(START, Roll(3, 1), moves)
