import re

import pytest

from goldpoint.formats.matches.errors import MatchFileError
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.actions import MovedIllegally
from goldpoint.rules.position import BAR, START, Side
from goldpoint.rules.stakes import Cube
from goldpoint.words.catalogue import say
from harness.matches import ILLEGAL_ROW, TWO_GAMES, results, typed
from harness.refusals import refused

OPENING = "31: 8/5 6/5 | 42: 8/4 6/4"
SHUT_OUT = ("| 62: 24/18 13/11", "61: 13/7* 8/7 | 66:")


def game_of(*rows, **options):
    return read_match(typed(*rows, **options)).games[0]


def test_the_score_line_outranks_the_player_tags():
    match = read_match(TWO_GAMES.encode())
    assert (match.players, match.length) == (("Ann", "Zoë Day"), 5)
    assert results(TWO_GAMES.encode()) == [(5, 1, 2), (2, 0, 1)]
    first = match.games[0].record
    assert first.turns[0].side is Side.BLACK
    assert first.game.seen_by(Side.BLACK).own[BAR] == 1
    assert first.game.stakes.cube == Cube(2, Side.BLACK)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    saved = TWO_GAMES.replace("\n", line_end).encode(encoding)
    assert read_match(saved) == read_match(TWO_GAMES.encode())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r"Ann : ", "Ann: "),
        (r"Ann : ", "Ann,1615 : "),
        (r"(?m)^;.*\n", ""),
        (r" Game 2", "; 3 point match\nThanks: that was fun\n Game 7"),
        (r" Game 2", " Game"),
        (r" Game 2", ""),
        (r"\Z", "  2)\n  3)\n; 31: 8/5\nSaved at 12:30\n"),
        (r"(?<=[/0-9)*])  +(?=[0-9])", " "),
        (r"(?m)^ +(?=[0-9])", ""),
        (r" {8}", "\t"),
        (r" ", "  "),
        (r" ", "\xa0"),
        (r"\n", "  \n\n"),
        (r"ë", "e\u0308"),
        (r"Wins 1 point", "\x1b[1mWins 1 point\x1b[0m"),
        (r"Bar/22", "25/22"),
        (r"\*", ""),
        (r"62:", "26:"),
        (r"13/3\*\(2\)", "13/8/3* 13/8 8/3"),
        (r"Cannot Move", ""),
        (r"      Wins 1", "  2)  Wins 1"),
        (r"Doubles|Takes|Wins|Bar|Game|point match", lambda found: found[0].upper()),
        (r"Ann : 0 +Zoë Day : 2", "Ann : 0 Zoë Day : 2"),
    ],
)
def test_other_spellings_give_the_same_games(old, new):
    def games(text):
        match = read_match(text.encode())
        return match.players, [(game.record.game, game.turns, game.points) for game in match.games]

    changed = re.sub(old, new, TWO_GAMES)
    assert changed != TWO_GAMES
    assert games(changed) == games(TWO_GAMES)


def test_players_may_change_columns_between_games():
    text = re.sub(r"Ann : 0( +)Zoë Day : 2", r"Zoë Day : 2\1Ann : 0", TWO_GAMES)
    game = read_match(text.encode()).games[1]
    assert (game.winner, game.record.start.stakes.black_score) == (Side.BLACK, 2)


@pytest.mark.parametrize("gap", [" ", "  ", "\t"])
def test_without_spacing_the_next_score_tells_the_winner_or_nothing_does(gap):
    squeezed = re.sub("  +", gap, TWO_GAMES)
    assert results(squeezed.replace("Wins 1 point", "").encode()) == [(5, 1, 2), (2, None, None)]
    with refused(MatchFileError, r"Line 18: .* the winner is unknown"):
        read_match(squeezed.encode())


@pytest.mark.parametrize(
    ("rows", "result"),
    [
        ([], (2, None, None)),
        (["Wins 2 point"], (2, 0, 2)),
        (["| Wins 3 points and the match"], (2, 1, 3)),
        (["65:", "| Wins 1 point"], (2, 1, 1)),
        (["53: ??? | Wins 1 point"], (2, 1, 1)),
        (["Resigns | Wins 2 points"], (2, 1, 2)),
        (["Resigns"], (2, 1, 1)),
        (["65: 24/13 | Losses 2 point"], (3, 0, 2)),
        (["65: 24/13 | 2) Losses 2 point      Wins 2 point"], (3, 1, 2)),
        (["Losses 1 point | Wins 1 point"], (2, 1, 1)),
        (["Doubles => 2 | Drops", "Wins 1 point"], (2, 0, 1)),
        (["Doubles => 2 | Drops"], (2, 0, 1)),
        (["Doubles => 2 | Takes", "Wins 6 points"], (2, 0, 6)),
        (["Doubles => 2 | Takes", "Wins 3 points"], (2, 0, None)),
        (["| Wins 4016 point"], (2, 1, None)),
        (["| Wins 7 point and the match"], (2, 1, None)),
    ],
)
def test_endings(rows, result):
    assert results(typed(OPENING, *rows)) == [result]


@pytest.mark.parametrize(("figure", "level"), [(3, 2), (4, 2), (6, 3)])
def test_points_may_be_capped_or_pass_the_match_length(figure, level):
    game = game_of(OPENING, "Doubles => 2 | Takes", f"Wins {figure} points", length=3)
    assert (game.points, game.record.game.result.level) == (figure, level)


def test_a_last_roll_counts_only_if_it_had_no_move():
    assert results(typed(*SHUT_OUT, "Wins 1 point")) == [(3, 0, 1)]
    assert results(typed(SHUT_OUT[0], SHUT_OUT[1] + " ???", "Wins 1 point")) == [(2, 0, 1)]


@pytest.mark.parametrize("off", ["0", "Off"])
def test_bearing_off(off):
    home = "15;0;0;0;0;Bo;Ann;0;0;0;1;0;0;15;" + "0;" * 22 + "-2;0;0;0;"
    game = game_of(f"31: Illegal play ({home}) | 21: 1/{off}(2)", f"65: 1/{off} 1/{off}")
    assert (game.turns, game.winner, game.points) == (2, Side.WHITE, 1)


@pytest.mark.parametrize("header", ["0 point match", "Money session"])
def test_unlimited_play_has_the_jacoby_rule_only_by_a_tag(header):
    for tags, jacoby in ([], False), (['Jacoby "Off"'], False), (['Jacoby "On"'], True):
        match = read_match(typed(OPENING, tags=tags).replace(b"7 point match", header.encode()))
        assert (match.length, match.games[0].record.start.stakes.jacoby) == (0, jacoby)


def test_a_cube_limit_of_one_is_no_cube():
    assert game_of(OPENING, tags=['CubeLimit "1"']).record.start.stakes.cube is None
    assert game_of(OPENING, tags=['CubeLimit "1024"']).record.start.stakes.cube == Cube()


@pytest.mark.parametrize(("rule", "flags"), [("On", [0, 1, 0]), ("Off", [0, 0, 0])])
def test_the_crawford_game_follows_from_the_scores(rule, flags):
    text = f'; [Crawford "{rule}"]\n3 point match\n' + "".join(
        f"Game\nAnn : {left}   Bo : {right}\n" for left, right in ((0, 0), (2, 0), (2, 1))
    )
    assert [game.record.start.stakes.crawford for game in read_match(text.encode()).games] == flags


@pytest.mark.parametrize("take", [[], ["Takes"]])
def test_a_beaver(take):
    game = game_of(OPENING, "Doubles => 2 | Beavers => 4", *take, "65: 24/13", length=0)
    assert (game.turns, game.record.game.stakes.cube) == (3, Cube(4, Side.BLACK))


def test_a_double_with_a_dead_cube_still_counts_for_the_points():
    game = game_of(OPENING, "Doubles => 2 | Takes", "| Wins 4 points", scores=(6, 5))
    assert (game.winner, game.points) == (Side.BLACK, 4)
    assert "dead cube" in say(game.notes[0])


def test_a_game_may_open_with_a_double():
    (turn,) = game_of("| 33: 8/5(2) 6/3(2)").record.turns
    assert (turn.side, turn.roll.dice) == (Side.BLACK, (3, 3, 3, 3))


def test_an_unmarked_illegal_play_stands_and_is_not_among_the_graded_turns():
    game = game_of("31: 8/4 6/4 | 42: 8/4 6/4", "21: 4/3 4/2")
    assert (game.turns, len(game.record.turns)) == (3, 2)
    assert game.record.actions[1].result.own[4] == 2
    assert tuple(map(say, game.notes)) == (
        "Line 4: An illegal play was made. The board is kept as played.",
    )


def test_a_marked_illegal_play_brings_its_board():
    game = game_of(ILLEGAL_ROW)
    played = game.record.actions[1]
    assert isinstance(played, MovedIllegally)
    assert (played.result.own[4], played.result.other) == (2, START.other)
    assert game.turns == 1


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("65: 23/12", "no checker on the 23 point"),
        ("65: 24/19", "the opponent holds the 19 point"),
        ("75: 24/12", '"75:" is not a roll or a move'),
        ("65: 24/1x", '"24/1x" is not a roll or a move'),
        ("65: 31/20", '"31/20" is not a move'),
        ("24/13", "has no roll before it"),
        ("Takes", "no double to answer"),
        ("Doubles => 2 | 65: 24/13", "double has no answer"),
        ("65: ??? | 65: 24/13", "A play is unknown"),
        ("65: Illegal play (7;0;1;)", "board of an illegal play is damaged"),
        ("65: 24/13 65: 24/13 21: 13/10", "more than two"),
    ],
)
def test_damage_is_named_with_its_line(row, cause):
    with refused(MatchFileError, f"^Line 5: .*{cause}"):
        read_match(typed(OPENING, row))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (typed(OPENING, "65: 24/13", "21: 13/10 | 21: 13/10"), "Line 6: .* out of turn"),
        (typed(OPENING, "Doubles => 2 | Drops", "21: 13/10"), "Line 6: .* after the end"),
        (typed(OPENING, scores=(7, 0)), "Line 2: A score of 7-0"),
        (typed(OPENING, tags=['Variation "HyperGammon (3)"']), "Line 1: .* not standard"),
        (typed(OPENING).replace(b"7 point match", b""), "Line 2: .* is missing"),
        (typed(OPENING) + b"\n" + typed(OPENING), "Line 5: A second match"),
        (typed() + b"\n; Set Pos=-b----E-C/0", "Line 4: .* set up by hand"),
    ],
)
def test_files_that_cannot_be_one_standard_match(data, cause):
    with refused(MatchFileError, cause):
        read_match(data)
