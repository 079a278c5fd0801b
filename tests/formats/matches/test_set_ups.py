"""Games from a set-up board, and files that hold only a position."""

import os
import random
import shutil
import subprocess
from dataclasses import replace

import pytest

from goldpoint.formats.ids.gnubg import format_gnubg_id
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.formats.matches.errors import MatchFileError, PositionFileError
from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.actions import MovedIllegally
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import NACKGAMMON, START, Side
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.words.catalogue import say
from harness.boards import random_game, random_positions
from harness.matches import random_record, typed, xg_file, xg_records, zipped
from harness.refusals import refused

WHITE, BLACK = Side
NAMES = ("Ann", "Bo")
BEARING_OFF = "-AB------------------aa---"
"""White has one checker on the 1 point and two on the 2; Black, one each on the 3 and the 4."""
BOARD = parse_id(f"XGID={BEARING_OFF}:0:0:1:00:0:0:0:0:10").position
XGID = "XGID=--a-BaDBC---bC--ab-bcb-a-A:1:1:-1:61:1:2:0:5:10"


def any_start(seed):
    return random_game(random_positions(60)[seed], random.Random(seed))


def set_up(mark, *rows, letters=BEARING_OFF):
    line = f"; Set Pos={letters}/{mark}\n"
    return typed(*rows).replace(b"  1)", f"{line}  1)".encode())


def only_game(data):
    (game,) = read_match(data).games
    return game


def position_in(data):
    with refused(PositionFileError, "a position, not a match") as refusal:
        read_match(data)
    return parse_id(refusal.value.xgid)


@pytest.mark.parametrize("seed", range(40))
def test_a_game_from_any_board_cube_and_score_is_written_and_read_back(seed):
    record = random_record(seed, any_start(seed))
    assert only_game(format_mat(NAMES, [record]).encode()).record == record


@pytest.mark.parametrize("seed", range(40))
def test_other_programs_give_the_board_and_cube_and_leave_the_turn_to_the_first_play(seed):
    record = random_record(seed, replace(any_start(seed), phase=Phase.ROLL, roll=None))
    lines = format_mat(NAMES, [record]).splitlines()
    text = "\n".join(line for line in lines if "[Start" not in line)
    for data in text.encode(), xg_file(xg_records(NAMES, [record])):
        found = only_game(data).record
        assert [turn.play.result for turn in found.turns] == [t.play.result for t in record.turns]
        assert found.game.result == record.game.result
        assert found.start.stakes.cube == record.start.stakes.cube


@pytest.mark.parametrize(
    ("mark", "rows", "turn", "cube", "scored"),
    [
        (0, ["66: 2/0(2) 1/0", "Wins 1 point"], WHITE, Cube(), 1),
        (1, ["| 66: 4/0 3/0", "| Wins 1 point"], BLACK, Cube(), 1),
        (1, ["| 66: 4/0 3/0", "| Wins 2 points"], BLACK, Cube(2, BLACK), 2),
        (1, ["| Doubles => 2", "Drops | Wins 1 point"], BLACK, Cube(), 1),
        (1, ["Doubles => 4 | Drops", "Wins 2 points"], WHITE, Cube(2, WHITE), 2),
        (-2, ["66: 2/0(2) 1/0", "Wins 4 points"], WHITE, Cube(4, WHITE), 4),
    ],
)
def test_the_rows_say_what_the_number_after_a_board_means(mark, rows, turn, cube, scored):
    game = only_game(set_up(mark, *rows))
    start = game.record.start
    assert (start.seen_by(WHITE), start.turn, start.stakes.cube) == (BOARD, turn, cube)
    assert (game.points, game.scored, game.notes) == (scored, scored, ())


def test_a_board_that_is_drawn_for_the_right_player_is_turned_round():
    game = only_game(set_up(1, "| 66: 2/0(2) 1/0", "| Wins 1 point"))
    assert (game.record.start.seen_by(BLACK), game.notes) == (BOARD, ())


@pytest.mark.parametrize(
    ("letters", "is_legal"),
    [("-b---BD-B---eE---b-d-b--B-", True), ("-b---BD-B---eE---b-db---B-", False)],
)
def test_a_board_set_in_the_middle_of_a_game_is_what_the_last_play_left(letters, is_legal):
    line = f"; Set Pos={letters}/0\n  2)".encode()
    game = only_game(typed("31: 8/5 6/5 | 42: 8/4 6/4", "65: 24/13").replace(b"  2)", line))
    assert isinstance(game.record.actions[3], MovedIllegally) is not is_legal
    assert game.record.turns[-1].position == parse_id(f"{letters}:0:0:1:00:0:0:0:0:10").position


def test_an_sgf_game_begins_at_its_board_and_cube():
    data = b"(;GM[6]RE[B+2];CP[b];CV[2];PL[W]AE[a:y]AW[a][b][b]AB[u][v];B[66uzvz])"
    game = only_game(data)
    stakes = Stakes(Cube(2, BLACK))
    assert game.record.start == Game(BOARD.flipped(), BLACK, Phase.ROLL, stakes=stakes)
    assert (game.winner, game.scored, game.notes) == (BLACK, 2, ())


def test_an_sgf_board_that_is_set_later_begins_the_game_again():
    match = read_match(b"(;GM[6];W[31hefe]\n;AE[a:y]AW[a][b][b]AB[u][v];W[66bzbzaz])")
    assert (match.games[0].record.start.position, match.games[0].winner) == (BOARD, WHITE)
    assert "the plays before it are left out" in say(*match.notes)
    with refused(MatchFileError, "after a double"):
        read_match(b"(;GM[6];W[31hefe];B[double];W[take];AE[a:y]AW[a]AB[u];W[66az])")


def nackgammon_match():
    first = random_record(1, Game(NACKGAMMON, stakes=Stakes(Cube(), 25)))
    return [first, random_record(2, Game(NACKGAMMON, stakes=first.game.next_stakes))]


def test_nackgammon_is_read_from_its_tag_or_its_board():
    records = nackgammon_match()
    text = format_mat(NAMES, records)
    assert '[Variation "NackGammon"]' in text
    for data in text.encode(), xg_file(xg_records(NAMES, records)):
        match = read_match(data)
        assert [game.record.start for game in match.games] == [each.start for each in records]
        assert not match.notes
    assert only_game(b"(;GM[6]RU[Nackgammon];W[21wuwv])").record.start.position == NACKGAMMON


def test_a_game_that_is_legal_only_as_nackgammon_shows_what_the_whole_match_is():
    second = b"\n Game 2\n Ann : 1   Bo : 0\n  1) 43: 24/20 23/20\n"
    match = read_match(typed("31: 8/5 6/5", "Wins 1 point") + second)
    assert [game.record.start.position for game in match.games] == [NACKGAMMON] * 2
    assert say(*match.notes) == "Line 6: This game is legal only as Nackgammon, and is read so."


def test_a_game_that_is_no_nackgammon_stays_standard_beside_one_that_is():
    first = random_record(1, Game(stakes=Stakes(Cube(), 25)))
    second = random_record(2, Game(NACKGAMMON, stakes=first.game.next_stakes))
    text = format_mat(NAMES, [first, second])
    for data in text, text.replace("; Set Pos", ";"):
        starts = [game.record.start.position for game in read_match(data.encode()).games]
        assert starts == [START, NACKGAMMON]


@pytest.mark.parametrize(
    "text",
    [
        XGID,
        f"\ufeff{XGID.removeprefix('XGID=')}\r\n",
        format_gnubg_id(parse_id(XGID)),
        " GNU Backgammon  Position ID: {}\n   Match ID   : {}\n".format(
            *format_gnubg_id(parse_id(XGID)).split(":")
        )
        + "    1. Cubeful 2-ply    24/23 13/7        Eq.: -0.079\n" * 200,
    ],
    ids=["XGID", "bare", "GNU Backgammon", "with analysis"],
)
def test_an_id_in_place_of_a_match_is_a_position(text):
    for data in text.encode(), text.encode("utf-16"), zipped({"position.txt": text}):
        assert position_in(data) == parse_id(XGID)


def test_a_game_that_was_set_up_and_never_played_is_a_position():
    start = replace(any_start(3), phase=Phase.ROLL, roll=None)
    assert position_in(format_mat(NAMES, [Record.of(start)]).encode()) == start


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (XGID[:20], "That XGID is damaged"),
        (f"{XGID}\n{format_xgid(Game())}", "several positions"),
        ("Dear McAllister, no game today.", "No backgammon game"),
    ],
)
def test_text_that_is_not_one_position_says_why(text, cause):
    with refused(MatchFileError, cause):
        read_match(text.encode())


def run_gnubg(folder, *commands):
    gnubg = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    assert gnubg, "This test needs GNU Backgammon (Debian's gnubg)."
    settings = "set player 0 human", "set player 1 human", "set confirm default no"
    subprocess.run(
        [gnubg, "--tty", "--quiet", "--no-rc"],
        input="\n".join([*settings, *commands, ""]).encode(),
        cwd=folder,
        env={**os.environ, "HOME": str(folder)},
        capture_output=True,
        check=True,
        timeout=120,
    )


@pytest.mark.full
@pytest.mark.parametrize("seed", range(12))
def test_positions_that_gnubg_saves(seed, tmp_path):
    game = any_start(seed)
    run_gnubg(
        tmp_path,
        f"set gnubgid {format_gnubg_id(game)}",
        "save position saved.sgf",
        "export position text saved.txt",
    )
    for name in "saved.sgf", "saved.txt":
        found = position_in((tmp_path / name).read_bytes())
        assert (found.position, found.roll) == (game.position, game.roll)
        assert found.movers_stakes == game.movers_stakes


@pytest.mark.full
@pytest.mark.parametrize("seed", range(12))
def test_gnubg_imports_a_game_from_a_set_up_board(seed, tmp_path):
    start = any_start(seed)
    record = random_record(seed, replace(start, stakes=Stakes(start.stakes.cube)))
    (tmp_path / "ours.mat").write_text(format_mat(NAMES, [record]))
    run_gnubg(tmp_path, "set jacoby off", "import mat ours.mat", "save match theirs.sgf")
    theirs = only_game((tmp_path / "theirs.sgf").read_bytes()).record
    assert [turn.play.result for turn in theirs.turns] == [t.play.result for t in record.turns]
    assert theirs.game.result == record.game.result
