"""Forfeited matches, and Backgammon Galaxy's unlimited games that are written as matches."""

import pytest

from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.formats.matches.match_file import load_match, read_match
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.words.catalogue import say
from harness.matches import SAMPLES, typed

OPENING = "31: 8/5 6/5 | 42: 8/4 6/4"
TAKEN = "Doubles => 2 | Takes"
GALAXY = ['Site "BackgammonGalaxy"']


@pytest.mark.parametrize("length", [4, 8, 16])
@pytest.mark.parametrize(
    ("rows", "scored"),
    [
        (["Wins 1 point"], 1),
        (["Doubles => 2 | Drops", "Wins 1 point"], 1),
        ([TAKEN, "Wins 4 point"], 4),
    ],
)
def test_a_lone_galaxy_game_that_wins_no_match_is_unlimited_play(length, rows, scored):
    match = read_match(typed(OPENING, *rows, length=length, tags=GALAXY))
    (game,) = match.games
    assert (match.length, game.scored) == (0, scored)
    assert game.record.start.stakes == Stakes(Cube(), jacoby=True)
    assert f"as a match to {length}. It is read as unlimited play" in say(*match.notes)


@pytest.mark.parametrize(
    ("length", "data"),
    [
        (4, typed(OPENING, TAKEN, "Wins 4 point and the match", length=4, tags=GALAXY)),
        (8, typed(OPENING, "Wins 8 point and the match", length=8, tags=GALAXY)),
        (8, typed(OPENING, "Wins 2 point", length=8, tags=GALAXY)),
        (8, typed(OPENING, "Wins 1 point", length=8, scores=(0, 2), tags=GALAXY)),
        (8, typed(OPENING, "Wins 1 point", length=8, tags=GALAXY) + b"\nGame 2\nAnn : 1  Bo : 0"),
        (16, typed(OPENING, length=16, tags=GALAXY)),
        (16, typed(OPENING, "Wins 1 point", length=16, tags=['Site "Kitchen table"'])),
        (7, typed(OPENING, "Wins 1 point", length=7, tags=GALAXY)),
    ],
    ids=["won", "forfeited", "gammon", "score", "goes on", "unfinished", "other site", "to 7"],
)
def test_a_real_match_stays_one(length, data):
    match = read_match(data)
    assert match.length == match.games[0].record.start.stakes.length == length


@pytest.mark.parametrize(
    ("rows", "scores", "scored"),
    [
        (["Wins 7 point and the match"], (0, 0), 3),
        (["Wins 7 point"], (2, 0), 3),
        (["Wins 5 point and the match"], (2, 6), 3),
        (["Wins 5 point"], (2, 0), 3),
        ([TAKEN, "Wins 7 point and the match"], (0, 0), 6),
        (["65: 24/13 | Resigned Match"], (1, 1), 1),
    ],
)
def test_a_forfeit_wins_the_match_whatever_the_game_scores(rows, scores, scored):
    match = read_match(typed(OPENING, *rows, scores=scores))
    (game,) = match.games
    assert (game.scored, game.record.game.score(Side.WHITE)) == (scored, 7)
    assert say(*match.notes) == "The match is won by Ann, since Bo forfeited it."


@pytest.mark.parametrize(
    "data",
    [
        typed(OPENING, "Wins 2 point and the match", scores=(5, 0)),
        typed(OPENING, "Wins 4016 point"),
        typed(OPENING, "Wins 7 point", length=0),
        typed(OPENING, "Wins 7 point") + b"\nGame 2\nAnn : 1  Bo : 0",
    ],
)
def test_other_resignations_are_no_forfeits(data):
    assert not any(game.is_forfeit for game in read_match(data).games)


def test_an_sgf_match_can_be_forfeited():
    (game,) = read_match(b"(;GM[6]MI[length:7][ws:0][bs:1]RE[B+6R];W[31hefe])").games
    assert (game.is_forfeit, game.winner) == (True, Side.BLACK)


@pytest.mark.parametrize("name", ["forfeit.mat", "galaxyforfeit.txt", "galaxymoney.txt"])
def test_they_are_written_and_read_back(name):
    match = load_match(SAMPLES / name)
    records = [game.record for game in match.games]
    back = read_match(format_mat(match.players, records).encode())
    assert [game.record for game in back.games] == records
