"""The odd forms that real files take. `samples` has one of each, with its right result."""

import json
import re
from dataclasses import replace
from datetime import date

import pytest

from goldpoint.cli.show import summary
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.formats.matches.errors import MatchFileError, PositionFileError
from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.formats.matches.match import SIDES
from goldpoint.formats.matches.match_file import load_match, read_match
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.words.catalogue import say
from harness.boards import board
from harness.matches import (
    SAMPLES,
    TWO_GAMES,
    TWO_TREES,
    random_match,
    results,
    typed,
    xg_file,
    xg_position,
    xg_records,
)
from harness.refusals import refused

EXPECTED = list(map(json.loads, (SAMPLES / "expected.jsonl").read_text().splitlines()))
OPENING = "31: 8/5 6/5 | 42: 8/4 6/4"
NEXT_GAME = "\n Game 2\n Ann : {}                     Bo : {}\n  1) 31: 8/5 6/5\n"


def having(key):
    return [pytest.param(case, id=case.get("file")) for case in EXPECTED if key in case]


def sample(name, old="", new=""):
    text = (SAMPLES / name).read_text()
    assert old in text
    return text.replace(old, new).encode()


def notes(data):
    return list(map(say, read_match(data).notes))


@pytest.mark.parametrize("case", having("games"))
def test_each_sample_gives_its_games(case):
    found = summary(load_match(SAMPLES / case["file"]))
    assert (found["length"], found["players"]) == (case["length"], case["players"])
    for game, wanted in zip(found["games"], case["games"], strict=True):
        assert {name: game[name] for name in wanted} == wanted
    assert bool(found["notes"]) == case.get("has_note", False)


@pytest.mark.parametrize("case", having("refusal_names"))
def test_a_sample_that_is_no_standard_match_is_refused_by_name(case):
    with refused(MatchFileError, case["refusal_names"]):
        load_match(SAMPLES / case["file"])


@pytest.mark.parametrize("case", having("match_winner"))
def test_a_sample_match_is_won(case):
    last = load_match(SAMPLES / case["file"]).games[-1]
    assert (last.winner, last.record.game.next_stakes) == (SIDES[case["match_winner"]], None)


@pytest.mark.parametrize("case", having("id"))
def test_a_sample_position_gives_its_id(case):
    with refused(PositionFileError, f"{re.escape(case['id'])}$") as refusal:
        load_match(SAMPLES / case["file"])
    assert parse_id(refusal.value.xgid) == parse_id(case["id"])


@pytest.mark.parametrize("case", having("same_as"))
def test_each_sample_id(case):
    assert parse_id(case["text"]) == parse_id(case["same_as"])


@pytest.mark.parametrize(
    ("length", "scores", "cube", "ending", "points", "scored"),
    [
        (7, (6, 0), [], "Wins 7 point and the match", None, 1),
        (7, (5, 0), [], "Wins 7 point", None, 2),
        (7, (4, 0), ["Doubles => 2 | Takes"], "Wins 7 point and the match", None, 4),
        (3, (2, 0), [], "Wins 3 point and the match", 3, 1),
        (3, (2, 0), [], "Wins 3 points", 3, 3),
    ],
)
def test_a_resigned_match_scores_the_least_that_wins(length, scores, cube, ending, points, scored):
    (game,) = read_match(typed(OPENING, *cube, ending, length=length, scores=scores)).games
    assert (game.points, game.scored, game.record.game.result.points) == (points, scored, scored)


def test_a_resigned_match_is_no_gammon_once_the_loser_has_borne_off():
    assert read_match(sample("matchfigure.txt", "Edda : 4", "Edda : 3")).games[0].scored == 1


@pytest.mark.parametrize("stop", ["Resigned Game", "Resigned Match", "00:", "00: ????"])
@pytest.mark.parametrize(
    ("rows", "result"),
    [
        (["65: 24/13 | {}", "| Wins 1 point"], (3, 1, 1)),
        (["65: 24/13 | {}", "Wins 1 point"], (3, 0, 1)),
        (["{}", "Wins 1 point"], (2, 0, 1)),
        (["{} | Wins 1 point"], (2, 1, 1)),
        (["65: 24/13 | {}"], (3, 0, 1)),
    ],
)
def test_the_wins_line_outranks_the_column_of_a_resignation(stop, rows, result):
    assert results(typed(OPENING, *(row.format(stop) for row in rows))) == [result]


@pytest.mark.parametrize("spare", ["0/0", "Off/Off", "0/0(2)"])
def test_a_die_left_over(spare):
    data = sample("sparedie.mat", "0/0", spare)
    assert (results(data), notes(data)) == ([(21, 0, 1)], [])


@pytest.mark.parametrize(
    "play", ["65: 23/12", "65: 24/19", "75: 24/12", "65: 24/1x", "65: 31/20", "24/13", "65: ???"]
)
@pytest.mark.parametrize("ending", [["| Wins 2 points"], []])
def test_a_game_is_kept_up_to_an_impossible_play_if_its_result_is_given(play, ending):
    rows = OPENING, f"{play} | 21: 13/10", "Doubles => 2 | Takes", *ending
    match = read_match(typed(*rows) + NEXT_GAME.format(0, 2).encode())
    first, second = match.games
    assert (first.turns, first.winner, first.points, first.scored) == (2, Side.BLACK, 2, 2)
    assert (len(first.record.throws), second.turns) == (2, 1)
    (note,) = map(say, match.notes)
    assert note.startswith("Line 5: ")
    assert "kept up to there" in note


def test_an_sgf_game_may_break_off_too():
    data = TWO_TREES.replace("B[53ycns]", "B[53bcns]").encode()
    assert (results(data), len(notes(data))) == ([(2, 1, 2), (2, 0, 1)], 1)


@pytest.mark.parametrize("scores", [(2, 0), (0, 0)])
def test_games_after_the_match_is_won_are_dropped(scores):
    data = typed(OPENING, "Wins 2 points", length=2) + 2 * NEXT_GAME.format(*scores).encode()
    assert results(data) == [(2, 0, 2)]
    assert notes(data) == ["Line 6: The match is already won, so the last two games are left out."]


def test_a_score_line_that_carries_a_match_on_is_believed_and_noted():
    data = typed(OPENING, "Wins 2 points", length=2) + NEXT_GAME.format(1, 0).encode()
    assert len(results(data)) == 2
    assert "score is 1-0, but the game before leads to 2-0" in notes(data)[0]


def test_a_session_that_keeps_no_score_contradicts_nothing():
    assert notes(typed(OPENING, "Wins 1 point", length=0) + NEXT_GAME.format(0, 0).encode()) == []


RACCOONS = [
    typed(OPENING, "Doubles => 2 | Beavers => 4", "Beavers => 8", "65: 24/13", length=0),
    typed(OPENING, "Doubles => 2 | Beavers => 4", "Raccoons => 8 | Takes", "65: 24/13", length=0),
    b"(;GM[6];W[31hefe];B[42qusu];W[double];B[double];W[double];B[take];W[65xrrm])",
]


@pytest.mark.parametrize("data", RACCOONS)
def test_a_raccoon_leaves_the_beaverer_a_cube_of_eight(data):
    (game,) = read_match(data).games
    assert (game.turns, game.record.game.stakes.cube) == (3, Cube(8, Side.BLACK))
    assert CubeAction.RACCOON in game.record.actions


@pytest.mark.parametrize("data", [*RACCOONS, sample("raccoon.mat"), sample("autodouble.sgf")])
def test_raccoons_and_automatic_doubles_are_written_and_read_back(data):
    records = [game.record for game in read_match(data).games]
    back = read_match(format_mat(("Ann", "Bo"), records).encode())
    assert [game.record for game in back.games] == records


def test_an_automatic_double_does_not_wake_gammons_under_the_jacoby_rule():
    assert Stakes(Cube(2), jacoby=True).points(2) == 2
    assert Stakes(Cube(2, Side.WHITE), jacoby=True).points(2) == 4


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (sample("autodouble.sgf", "CV[2]", "CV[3]"), "cube that was set by hand"),
        (sample("autodouble.sgf", ";W[double]", ";CV[4]"), "cube that was set by hand"),
        (typed(OPENING) + b"\n; Set Pos=-b----E-C---eE---c-e----B-/0", "set up by hand"),
        (typed("| 21: 23/21 23/22", "61: 4/3"), "no checker on the 23 point"),
        (typed(OPENING, "Doubles | Beavers", "Beavers | Beavers", length=0), "of a raccoon"),
        (b"To do\n1) 3/4 cup of flour\n2) passes for the zoo", "No backgammon game"),
    ],
)
def test_near_misses_are_refused(data, cause):
    with refused(MatchFileError, cause):
        read_match(data)


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("Edda Berg     Noor el Din", ("Edda Berg", "Noor el Din")),
        ("Edda\tNoor B", ("Edda", "Noor B")),
        ("Saved by a club\n\nEdda Noor\n", ("Edda", "Noor")),
        ("", ("White", "Black")),
    ],
)
def test_a_gam_files_names(line, players):
    rows = sample("gam.gam").partition(b"\n")[2]
    data = f"{line}\n".encode() + rows
    assert (read_match(data).players, results(data)) == (players, [(4, 0, 1)])


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("2023.11.26", date(2023, 11, 26)),
        ("2023-1-5 20:00", date(2023, 1, 5)),
        ("26/11/2023", date(2023, 11, 26)),
        ("11/26/2023", date(2023, 11, 26)),
        ("01/02/2023", None),
        ("2023.02.30", None),
        ("1899.12.30", None),
        ("????.??.??", None),
    ],
)
def test_the_date_of_a_text_or_sgf_file(text, day):
    assert read_match(typed(OPENING, tags=[f'EventDate "{text}"'])).played_on == day
    assert read_match(TWO_TREES.replace("RU[", f"DT[{text}]RU[").encode()).played_on == day


def test_the_date_of_an_xg_file():
    data = xg_file(xg_records(("Ann", "Bo"), random_match(1, Stakes(Cube(), 1))))
    assert read_match(data).played_on == date(2023, 11, 26)


@pytest.mark.parametrize("turn", Side)
@pytest.mark.parametrize("roll", [None, Roll(6, 2)])
@pytest.mark.parametrize(
    "stakes",
    [
        Stakes(Cube(4, Side.BLACK), 9, 1, 3),
        Stakes(Cube(), 5, 4, 2, crawford=True),
        Stakes(Cube(2, Side.WHITE), jacoby=True),
    ],
)
def test_an_xgp_gives_its_board_dice_cube_and_score(turn, roll, stakes):
    game = Game(board("bar 13x2 6x3", "20x3 3"), turn, Phase.ROLL, None, stakes)
    game = replace(game, phase=Phase.MOVE, roll=roll) if roll else game
    with refused(PositionFileError, "a position, not a match.* XGID=") as refusal:
        read_match(xg_file(xg_position(game)))
    assert parse_id(refusal.value.xgid) == game


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("می\u200cشود", "می\u200cشود"),
        ("👩\u200d💻 Zo", "👩\u200d💻 Zo"),
        ("Z\u202eo\u2066e\u200f", "Zoe"),
        ("Zo\x07\x85Day", "Zo Day"),
        ("\u200d", "Black"),
    ],
)
def test_names_keep_their_joiners_and_lose_other_unseen_characters(written, kept):
    for text in (TWO_GAMES, TWO_TREES):
        match = read_match(text.replace("Zoë Day", written).encode())
        exported = format_mat(match.players, [game.record for game in match.games])
        assert match.players == read_match(exported.encode()).players == ("Ann", kept)
