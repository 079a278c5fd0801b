import random
import zlib
from dataclasses import replace

import pytest

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import MatchFileError
from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.words.catalogue import say
from harness.matches import (
    TWO_GAMES,
    TWO_TREES,
    random_match,
    results,
    typed,
    xg_file,
    xg_records,
)
from harness.refusals import refused

PLAYERS = ("Ann", "Zoë Day")


def states(records):
    return [
        (
            record.start,
            replace(record.game, last_play=None),
            [turn.play.result for turn in record.turns],
        )
        for record in records
    ]


@pytest.mark.parametrize("respell", [str, str.upper, str.lower])
def test_sgf_gives_the_same_games_as_text(respell):
    sgf, text = read_match(respell(TWO_TREES).encode()), read_match(TWO_GAMES.encode())
    assert sgf.players == tuple(map(respell, PLAYERS))
    assert states(game.record for game in sgf.games) == states(game.record for game in text.games)
    assert results(TWO_TREES.encode()) == results(TWO_GAMES.encode())


def test_a_second_double_in_sgf_is_a_beaver():
    tree = b"(;GM[6]RU[Jacoby];W[31hefe];B[double];W[double];B[take];B[42qusu])"
    (game,) = read_match(tree).games
    assert game.record.game.stakes == Stakes(Cube(4, Side.WHITE), jacoby=True, beavers=True)
    assert (game.turns, game.winner) == (2, None)


@pytest.mark.parametrize(
    "stakes", [Stakes(Cube(), 5), Stakes(Cube(), jacoby=True, beavers=True)], ids=["match", "money"]
)
def test_xg_binaries(stakes):
    records = random_match(1, stakes, slips=0.02)
    match = read_match(xg_file(xg_records(PLAYERS, records)))
    assert (match.players, match.length) == (PLAYERS, stakes.length)
    assert states(game.record for game in match.games) == states(records)


def one_xg_game(players=PLAYERS):
    return xg_records(players, random_match(1, Stakes(Cube(), 1)))


def test_an_xg_file_is_read_between_its_thumbnail_and_its_other_parts():
    records = one_xg_game()
    whole = xg_file(records, thumbnail=b"\xff\xd8 a picture") + zlib.compress(b"rollouts")
    assert read_match(whole) == read_match(xg_file(records))


def test_xg_names_keep_characters_of_two_code_units():
    assert read_match(xg_file(one_xg_game(("𠮷田", "Bo 🎲")))).players == ("𠮷田", "Bo 🎲")


def test_an_old_xg_file_has_only_short_names():
    records = bytearray(one_xg_game(("left", "over")))
    records[9:13], records[50:53], records[552] = b"\3Zo\xeb", b"\2Bo", 23
    assert read_match(xg_file(bytes(records))).players == ("Zoë", "Bo")


@pytest.mark.parametrize(
    "make",
    [
        lambda records: xg_file(records)[:-20],
        lambda records: xg_file(records[:-1]),
        lambda records: xg_file(records[2560:]),
        lambda records: xg_file(records.replace(b"DMLI", b"none")),
        lambda records: xg_file(zlib.compress(records).ljust(2560 * 9, b"\0")),
        lambda _: xg_file(b""),
    ],
    ids=["cut", "part of a record", "no header", "no signature", "packed twice", "empty"],
)
def test_xg_files_without_whole_records(make):
    with refused(MatchFileError, "damaged or cut short"):
        read_match(make(one_xg_game()))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No backgammon game"),
        (b"\x89PNG\r\n\x1a\n\0\0", "No backgammon game"),
        (b'[Event "Chess"]\n1. e4 e5', "No backgammon game"),
        (b"(;GM[1]SZ[19];B[pd])", "Line 1: .* not of a backgammon game"),
        (b"(;GM[6]\n;W[31hefe]", "Line 2: .* ends in the middle"),
        (b"(;GM[6]\n;W[31hefe", "Line 2: .* damaged"),
        (b"(;GM[6]\n\n;W[71hefe])", "Line 3: .* not a play"),
        (b"(;GM[6];W[31hefe]\n;W[31hefe])", "Line 2: .* out of turn"),
        (b"(;GM[6];AE[a:y]AW[a]AB[x])", "a position, not a match"),
        (b"(;GM[6]RU[Hypergammon3];W[31xu])", "not standard"),
        (b"(;GM[6];AE[a:y]AW[x][w][v]AB[a][b][c];W[31xt])", "not standard"),
        (b"(;GM[6];AE[a:y]AW[a];W[31az])", "game is over"),
        (b"RGMH", "damaged or cut short"),
    ],
)
def test_foreign_and_broken_files(data, cause):
    with refused(MatchFileError, cause):
        read_match(data)


def packed_zeros():
    stream = zlib.compressobj(1)
    megabytes = limits.MAX_UNPACKED_BYTES // limits.MEGABYTE + 1
    parts = [stream.compress(bytes(limits.MEGABYTE)) for _ in range(megabytes)]
    return xg_file(packed=b"".join(parts) + stream.flush())


@pytest.mark.parametrize(
    ("make", "what"),
    [
        (lambda: b" " * (limits.MAX_BYTES + 1), "bytes in a match file"),
        (lambda: b"\n" * (limits.MAX_LINES + 1), "lines"),
        (lambda: typed("31: " + "8/5 " * limits.MAX_ROW_LENGTH), "characters in a row"),
        (lambda: typed(length=limits.MAX_MATCH_LENGTH + 1), "points in a match"),
        (lambda: typed() + b"\nGame" * limits.MAX_GAMES, "games"),
        (lambda: b"(;GM[6])" * (limits.MAX_GAMES + 1), "games"),
        (lambda: typed(*["66: | 66:"] * limits.MAX_GAME_ENTRIES), "in a game"),
        (lambda: typed() + (b"\nGame" + b"\n1) 66: 66:" * 500) * 51, "in a file"),
        (lambda: typed(*["x" * 900] * 2000), "characters of plays"),
        (lambda: b"(" + b";" * limits.MAX_SGF_PARTS, "nodes"),
        (lambda: typed(*["11: | 11:"] * limits.MAX_ILLEGAL_PLAYS), "illegal plays"),
        (lambda: typed() + (b"\nGame" + b"\n1) 11: 24/20 11: 24/20" * 900) * 75, "of plays"),
        (lambda: b"x" * (limits.MAX_TEXT + 1), "characters of text"),
        (packed_zeros, "packed part"),
    ],
)
@pytest.mark.full
def test_limits(make, what):
    with refused(MatchFileError, f"at most .*{what}") as refusal:
        read_match(make())
    assert refusal.value.code == "too_large"


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice((1, 1, 2, 5))):
        at, source = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        length = chance.choice((0, 1, 1, 3, 40))
        patch = chance.choice(
            (
                b"",
                chance.randbytes(length),
                data[source : source + length],
                bytes(chance.choices(b"0123456789:;/()[]* \n-?", k=length)),
            )
        )
        data[at : at + length] = patch
    return bytes(data[: chance.randrange(len(data) + 1)] if chance.random() < 0.1 else data)


def damaged_inside(records, chance):
    """Past the archive's checksum, in the bytes of a record that are read."""
    records = bytearray(records)
    for _ in range(3):
        at = chance.randrange(0, len(records), 2560) + chance.randrange(8, 108)
        records[at] = chance.choice((0, 1, 2, 3, 255, chance.randrange(256)))
    return xg_file(bytes(records))


@pytest.mark.parametrize("kind", ["text", "written", "sgf", "xg", "xg records"])
@pytest.mark.full
def test_damaged_files_give_only_clear_errors(kind):
    records = random_match(3, Stakes(Cube(), beavers=True), most_games=1, slips=0.1)
    unpacked = xg_records(PLAYERS, records)
    sample, damage = {
        "text": (TWO_GAMES.encode(), damaged),
        "written": (format_mat(PLAYERS, records).encode(), damaged),
        "sgf": (TWO_TREES.encode(), damaged),
        "xg": (xg_file(unpacked), damaged),
        "xg records": (unpacked, damaged_inside),
    }[kind]
    chance, messages = random.Random(kind), []
    for _ in range(100):
        try:
            read_match(damage(sample, chance))
        except MatchFileError as error:
            messages.append(say(error))
    assert messages
    assert [text for text in messages if not text.isprintable() or len(text) > 250] == []
