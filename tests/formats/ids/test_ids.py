import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldpoint.formats.ids.gnubg import format_gnubg_id, format_position_id, parse_position_id
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import AmbiguousError, InputError, InvalidError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.words.catalogue import say
from harness.boards import board, examples, positions, random_game
from harness.refusals import refused

START_ID = "4HPwATDgc/ABMA"
START_BOARD = "-b----E-C---eE---c-e----B-"
MATCH_ID = "QYkqASAAIAAA"
XGID = f"XGID={START_BOARD}:1:-1:1:52:4:2:0:9:10"
OGID_BOARD = "11ccccchhhjjjjj:66666888dddddoo"
OGID = f"OGID={OGID_BOARD}:W1N:52:B::2:4:9"
IN_A_MATCH = Game(START, Side.WHITE, Phase.MOVE, Roll(5, 2), Stakes(Cube(2, Side.BLACK), 9, 4, 2))
DIAGRAM = """
 +13-14-15-16-17-18------19-20-21-22-23-24-+     O: Ann (Cube: 2)
 | X           O    |   | O              X |     2 points
v|                  |BAR|                  |     9 point match
"""

games = st.builds(random_game, positions, st.integers(0, 2**32).map(random.Random))


def test_the_start_has_its_well_known_ids():
    assert format_position_id(START) == START_ID
    assert format_xgid(Game(stakes=Stakes(Cube()))) == f"XGID={START_BOARD}:0:0:1:00:0:0:0:0:10"


@examples(200)
@given(games)
def test_ids_read_back_as_written(game):
    assert parse_position_id(format_position_id(game.position)) == game.position
    assert parse_id(format_position_id(game.position)).position == game.position
    assert parse_id(format_gnubg_id(game)) == game
    assert parse_id(format_xgid(game)) == game


@pytest.mark.parametrize("write", [format_gnubg_id, format_xgid])
@pytest.mark.parametrize("turn", Side)
def test_an_offered_double_keeps_the_doubler_on_roll(write, turn):
    game = Game(board("13x2", "20x3"), turn, Phase.DOUBLED, stakes=Stakes(Cube()))
    assert parse_id(write(game)) == game


def test_a_match_id_can_say_that_the_game_has_not_started():
    assert parse_id(format_gnubg_id(Game())).phase is Phase.OPENING


@pytest.mark.parametrize(
    "text",
    [
        START_ID,
        f" {START_ID}\r\n",
        f"\ufeff{START_ID}\u200b",
        f"{START_ID}==",
        f"\u201c{START_ID}\u201d",
        f"**{START_ID}**",
        f"Position ID: {START_ID}",
        f"GNU Backgammon  Position ID: {START_ID}{DIAGRAM}",
        f"see {START_ID}",
        f"The position ID is {START_ID}.",
        f"Any recommendation for {START_ID}? I considered splitting.",
        "4HPwATDgc%2FABMA",
    ],
)
def test_a_bare_position_id_is_the_default_game(text):
    assert parse_id(text) == Game(START, phase=Phase.ROLL)


@pytest.mark.parametrize(
    "text",
    [
        f"{START_ID}:{MATCH_ID}",
        f"{MATCH_ID}:{START_ID}",
        f"{START_ID} : {MATCH_ID}",
        f"{START_ID}\n{MATCH_ID}",
        f"GNUBGID {START_ID}:{MATCH_ID}",
        f"GNUbg ID: {START_ID}:{MATCH_ID}",
        f"Position ID: {START_ID} Match ID: {MATCH_ID}",
        f" GNU Backgammon  Position ID: {START_ID}\n    Match ID   : {MATCH_ID}{DIAGRAM}",
        f"What would you play in {START_ID}:{MATCH_ID}, and why?",
        f"https://example.org/position?id=4HPwATDgc%2FABMA%3A{MATCH_ID}",
        f"My Position ID was {START_ID} and the match ID was {MATCH_ID}",
        f"The Match ID is: {MATCH_ID}. The Position ID is: {START_ID}.",
        OGID,
        OGID.removeprefix("OGID="),
        f"Is {OGID}:12:15, a take?",
        OGID.replace(":B::", ":W:R:"),
        f"https://example.org/position/{OGID[5:].replace(':', '%3A')}/",
        XGID,
        XGID.removeprefix("XGID="),
        XGID.replace("XGID=", "xgid: "),
        XGID.replace(":", " : "),
        XGID.replace(":52:", ":25:"),
        XGID.removesuffix(":10"),
        XGID.removesuffix("10") + "0",
        XGID.replace("=", "%3D").replace(":", "%3A"),
        f"I rolled 52 in `{XGID}`. Again: {XGID}",
        f"{XGID}\r\n\r\nX:Ann   O:Bob\r\nScore is X:4 O:2 9 pt.(s) match.{DIAGRAM}",
    ],
)
def test_full_ids_are_read_as_people_paste_them(text):
    assert parse_id(text) == IN_A_MATCH


def test_an_xgid_board_does_not_flip_with_the_turn():
    letters = "aB-----------------c-----A"
    white, black = (parse_id(f"{letters}:0:0:{turn}:00:0:0:0:0:10") for turn in (1, -1))
    assert (white.turn, black.turn) == (Side.WHITE, Side.BLACK)
    assert white.position == black.position.flipped() == board("bar 1x2", "bar 19x3")


@pytest.mark.parametrize(
    ("fields", "stakes"),
    [
        ("0:0:1:00:0:0:1:0", Stakes(Cube(), jacoby=True)),
        ("0:0:1:00:0:0:2:0", Stakes(Cube(), beavers=True)),
        ("0:0:1:00:0:0:3:0", Stakes(Cube(), jacoby=True, beavers=True)),
        ("0:0:1:00:4:2:1:5", Stakes(Cube(), 5, 4, 2, crawford=True)),
        ("0:0:1:00:4:2:0:5", Stakes(Cube(), 5, 4, 2)),
        ("0:0:1:00:0:0:1:5", Stakes(Cube(), 5)),
        ("0:1:1:00:0:0:0:0", Stakes(Cube(1, Side.WHITE))),
    ],
)
def test_an_xgids_stakes(fields, stakes):
    assert parse_id(f"XGID={START_BOARD}:{fields}:10").stakes == stakes


def test_a_crawford_flag_in_unlimited_play_leaves_the_cube_alive():
    game = replace(IN_A_MATCH, stakes=Stakes(Cube(), crawford=True))
    assert parse_id(format_gnubg_id(game)).stakes.may_double(Side.WHITE)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "Give a GNU Backgammon Position ID"),
        ("what should I play here", "Give a GNU Backgammon Position ID"),
        (START_ID[:-1], "14 letters, digits, + or /; this has 13 characters"),
        (START_ID + "A", "this has 15 characters"),
        (START_ID.replace("/", "_"), "this has '_'"),
        (MATCH_ID, "A Position ID is 14"),
        ("//////////////", "80 checkers"),
        ("AAAAAAAAAAAAAA", "no checkers"),
        ("AQAAAAAAAAAAgA", "beyond the board"),
        (f"{START_ID}:{MATCH_ID[:-1]}", "A Match ID is 12"),
        (f"{START_ID}:QYk", "A Match ID is 12"),
        (f"{START_ID}:YYkqASAAIAAA", "cube to neither player"),
        (f"{START_ID}:QYk/ASAAIAAA", "Match ID is damaged: its dice read 7 and 7"),
        (XGID.replace("-b-", "-b"), "XGID is damaged"),
        (XGID.replace("XGID=-b-", "-b--"), "XGID is damaged"),
        (XGID.replace("----", "\u2014"), "XGID is damaged"),
        (XGID[:40], "XGID is damaged"),
        (XGID.replace(":1:-1:", ":19:-1:"), "XGID is damaged"),
        (XGID.replace(":52:", ":70:"), "XGID is damaged: its dice read 7 and 0"),
        (XGID.replace("-C-", "-D-"), "16 checkers"),
        (XGID.replace(":4:2:", ":9:2:"), "past the end of a match to 9"),
        ("\u2167" * 1001, "at most 4000 characters"),
        (XGID.replace(":1:-1:1:52:", ":15:-1:1:B:"), "XGID is damaged"),
        (OGID.replace("11c", "11z"), "OGID is damaged"),
        (OGID.replace("W1N", "W1"), "OGID is damaged"),
        (OGID.replace(":B:", ":X:"), "OGID is damaged"),
        (OGID + ":0:3", "OGID is damaged"),
        (OGID.replace(":52:", ":72:"), "OGID is damaged: its dice read 7 and 2"),
        (OGID.replace("11c", "111c"), "16 checkers"),
        (START_ID + " " * 4000, "at most 4000 characters"),
    ],
)
def test_a_damaged_id_says_what_is_wrong(text, words):
    with pytest.raises(InvalidError) as caught:
        parse_id(text)
    assert words in say(caught.value)
    assert caught.value.code == "invalid_position"


@pytest.mark.parametrize(
    "text",
    [
        f"{XGID} or {XGID.replace(':52:', ':31:')}",
        f"{START_ID} 4HPwATDgc/ABKA",
        f"{OGID} or {OGID.replace(':52:', ':31:')}",
        f"{START_ID}:{MATCH_ID}\n4HPwATDgc/ABKA:{MATCH_ID}",
        f"Position ID: {START_ID}\nPosition ID: 4HPwATDgc/ABKA",
    ],
)
def test_several_positions_are_ambiguous(text):
    with pytest.raises(AmbiguousError):
        parse_id(text)


@examples(400)
@given(st.sampled_from([XGID, OGID, f"{START_ID}:{MATCH_ID}"]), st.data())
def test_any_slip_gives_a_game_that_can_be_written_or_a_message(text, data):
    start = data.draw(st.integers(0, len(text)))
    slip = data.draw(st.text("AQgpPz0179+/-: %\u00e9\0", max_size=2))
    try:
        game = parse_id(text[:start] + slip + text[start + data.draw(st.integers(0, 2)) :])
    except InputError as error:
        code = error.code
    else:
        code = None
        assert parse_id(format_gnubg_id(game)).position == game.position
    assert code in (None, "invalid_position", "ambiguous_position")


@pytest.mark.parametrize(
    ("fields", "same"),
    [
        ("N0N", "0:0:1:00:0:0:0:0:10"),
        ("N0N:61:W::0:0:", "0:0:-1:61:0:0:0:0:10"),
        ("B2N:16:B:R:2:1:7:13", "2:1:-1:61:1:2:0:7:10"),
        ("N0N::W:C:2:1:3C:13", "0:0:1:00:1:2:1:3:10"),
        ("N0N::W:C:2:1:3L", "0:0:1:00:1:2:0:3:10"),
        ("N0O::B:D:0:0:3:11", "0:0:1:D:0:0:0:3:10"),
        ("D0N::B", "0:0:1:00:0:0:0:0:00"),
    ],
)
def test_an_ogid_is_the_same_game_as_its_xgid(fields, same):
    xgid = f"aB-----------------c-----A:{same}"
    assert parse_id(f"0jjjq:11p:{fields}") == parse_id(xgid)


@pytest.mark.parametrize(("dice", "value"), [("B", 8), ("R", 16), ("b", 8)])
@pytest.mark.parametrize(("sign", "doubler"), [(1, Side.WHITE), (-1, Side.BLACK)])
def test_after_a_beaver_or_a_raccoon_the_doubler_is_to_roll(dice, value, sign, doubler):
    stakes = Stakes(Cube(value, doubler.opponent), beavers=True)
    game = parse_id(f"XGID={START_BOARD}:1:{sign}:{sign}:{dice}:0:0:2:0:10")
    assert game == Game(START, doubler, Phase.ROLL, None, stakes)


@pytest.mark.parametrize("stakes", [Stakes(), Stakes(None, 5, 1, 2)])
def test_an_xgid_keeps_a_game_without_the_cube(stakes):
    game = replace(IN_A_MATCH, stakes=stakes)
    assert parse_id(format_xgid(game)) == game


def test_a_cube_limit_of_zero_is_still_a_cube():
    assert parse_id(f"XGID={START_BOARD}:0:0:1:00:0:0:0:0:0").stakes == Stakes(Cube())


def test_the_limits_of_rolls_and_plays_apply_after_normalising():
    with refused(InvalidError, "at most 200"):
        parse_play(START, Roll(3, 1), "\u2167" * 51)
    assert Roll.parse("31" + "\u2026" * 66) == Roll(3, 1)
    with pytest.raises(InvalidError):
        Roll.parse("31" + "\u2026" * 67)
