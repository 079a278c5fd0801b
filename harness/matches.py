"""These helpers make matches for tests: played at random, typed as rows, or as an XG binary."""

import random
import struct
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from goldpoint.formats.matches.match import SIDES
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.actions import CubeAction, Moved, MovedIllegally, Opened, Resigned, Rolled
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import BAR, POINTS, Side, opposite
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Cube

SAMPLES = Path(__file__).parents[1] / "tests" / "formats" / "matches" / "samples"

TWO_GAMES = """\
; [Site "Kitchen table"]
; [Player 1 "Zoë Day"]
; [Player 2 "Ann"]

 5 point match

 Game 1
 Ann : 0                        Zoë Day : 0
  1)                             62: 24/18 13/11
  2) 61: 13/7* 8/7               53: Bar/22 11/6
  3)  Doubles => 2                Takes
  4) 55: 13/3*(2)                66: Cannot Move
                                  Wins 2 points

 Game 2
 Ann : 0                        Zoë Day : 2
  1) 43: 13/9 13/10              22: 6/4(2) 13/11(2)
      Wins 1 point
"""

_ILLEGAL_BOARD = "0;-2;0;0;0;0;5;0;3;0;0;0;-5;5;0;0;0;-2;0;-4;0;-2;0;0;2;0"
ILLEGAL_ROW = f"31: Illegal play (7;0;1;0;0;Bo;Ann;0;0;0;1;0;{_ILLEGAL_BOARD};4;2;) | 42: 8/4 6/4"

TWO_TREES = """\
(;FF[4]GM[6]MI[length:5][game:0][ws:0][bs:0]PW[Ann]PB[Zoë Day]RU[Crawford]RE[B+2R]
;B[62agln]C[a ( comment \\] ;W[11\\]]
;W[61mghg]A[0][mghg E ver 3 0.5]
;B[53ycns]
;W[double];B[take]
;W[55mhhcmhhc]
;B[66])
(;FF[4]GM[6]MI[length:5][game:1][ws:0][bs:2]PW[Ann]PB[Zoë Day]RU[Crawford]RE[W+1R]
;W[43mimj]
(;B[22susulnln])
(;B[22acaccece]))
"""


def typed(*rows, length=7, scores=(0, 0), tags=()):
    """Write the file of one game, from rows in the form "left | right"."""
    lines = [*(f"; [{tag}]" for tag in tags), f"{length} point match", " Game 1"]
    lines.append(f" Ann : {scores[0]}                     Bo : {scores[1]}")
    for number, row in enumerate(rows, 1):
        left, _, right = row.partition("|")
        lines.append(f"{number:3}) {left.strip():28} {right.strip()}")
    return "\n".join(lines).encode()


def results(data):
    """Read a match file, and list each game's (turns, winner, points)."""
    return [
        (game.turns, game.winner and SIDES.index(game.winner), game.points)
        for game in read_match(data).games
    ]


def random_record(seed, start):
    """Play a game at random, from any moment to its end."""
    chance, record = random.Random(seed), Record.of(start)
    if start.phase is Phase.OPENING:
        record = record.after(Opened(*chance.sample(range(1, 7), 2)))
    while not record.game.result:
        record = record.after(_random_action(record.game, chance, slips=0))
    return record


def random_match(seed, stakes, most_games=4, slips=0.0):
    """Play a match at random. `slips` is the chance that a player who can move does not."""
    chance, records = random.Random(seed), []
    while stakes and len(records) < most_games:
        record = Record.of(Game(stakes=stakes), [Opened(*chance.sample(range(1, 7), 2))])
        while not record.game.result:
            record = record.after(_random_action(record.game, chance, slips))
        records.append(record)
        stakes = record.game.next_stakes
    return records


def _random_action(game, chance, slips):
    if game.phase is Phase.DOUBLED:
        beaver = [CubeAction.BEAVER] * 2 * game.stakes.beavers
        return chance.choice([CubeAction.TAKE, CubeAction.PASS, *beaver])
    if chance.random() < 0.004:
        return Resigned(chance.choice(SIDES), 1 if game.stakes.jacoby else chance.randint(1, 3))
    if game.phase is Phase.ROLL:
        doubles = game.may_double and chance.random() < 0.02
        return CubeAction.DOUBLE if doubles else Rolled(chance.choice(ROLLS))
    stage, moves = Stage(game.position, game.roll.dice), []
    if stage.steps() and chance.random() < slips:
        return MovedIllegally(game.position)
    while steps := stage.steps():
        step = chance.choice(steps)
        moves.append((step.origin, step.die))
        stage = stage.after(step)
    return Moved(tuple(moves))


def xg_records(players, records):
    """Build the records that an XG binary holds once unpacked."""
    header = _xg_header(players, records[0].start.stakes)
    return header + b"".join(part for record in records for part in _xg_game(record))


def _xg_header(players, stakes):
    return _xg_record(
        0,
        (92, "<i", stakes.length or 99999),
        (100, "3?", True, stakes.jacoby, stakes.beavers),
        (128, "<d", 45256.4),
        (552, "<i4s", 30, b"DMLI"),
        (880, "258s258s", *(name.encode("utf-16-le") for name in players)),
    )


def _xg_game(record):
    game, signs = record.start, {Side.WHITE: 1, Side.BLACK: -1}
    yield _xg_record(1, (12, "<2i", game.stakes.white_score, game.stakes.black_score))
    for action in record.actions:
        before, game = game, game.after(action)
        sign, board = signs[before.turn], _signed(before.seen_by(Side.WHITE))
        cube = _cube_code(before.stakes)
        if before.phase is Phase.DOUBLED:
            answer = [CubeAction.PASS, CubeAction.TAKE, CubeAction.BEAVER].index(action)
            yield _xg_record(2, (12, "<3i", sign, 1, answer), (32, "<i26b", cube, *board))
        elif before.roll:
            after = [0] * 26 if isinstance(action, Resigned) else _signed(game.seen_by(before.turn))
            yield _xg_record(
                3,
                (9, "52b", *board, *after),
                (64, "<i", sign),
                (100, "<3i", before.roll.high, before.roll.low, cube),
            )
    yield _xg_record(4, (24, "<2i", signs[game.result.winner], game.result.points))


def _cube_code(stakes):
    cube = stakes.cube or Cube()
    return (cube.value.bit_length() - 1) * {Side.WHITE: 1, Side.BLACK: -1, None: 0}[cube.owner]


def _signed(position):
    own, other = position
    return [-other[BAR], *(own[point] - other[opposite(point)] for point in POINTS), own[BAR]]


def _xg_record(kind, *fields):
    record = bytearray(2560)
    record[8] = kind
    for offset, layout, *values in fields:
        struct.pack_into(layout, record, offset, *values)
    return bytes(record)


def xg_position(game):
    """Build the records of an .xgp file."""
    stakes, signs = game.stakes, {Side.WHITE: 1, Side.BLACK: -1}
    cube = _cube_code(stakes)
    board, sign = _signed(game.seen_by(Side.WHITE)), signs[game.turn]
    parts = [
        _xg_header(("", ""), stakes),
        _xg_record(1, (12, "<2i?", stakes.white_score, stakes.black_score, stakes.crawford)),
        _xg_record(2, (12, "<2i", sign, -1), (32, "<i26b", cube, *board)),
    ]
    if game.roll:
        dice = (100, "<3i", game.roll.high, game.roll.low, cube)
        parts.append(_xg_record(3, (9, "26b", *board), (64, "<i", sign), dice))
    return b"".join(parts)


def zipped(members, method=ZIP_DEFLATED):
    """Make a zip of {name: content}."""
    file = BytesIO()
    with ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def xg_file(records=b"", packed=None, thumbnail=b""):
    """Pack an XG binary as far as its records. A real one goes on, with rollouts and an index."""
    header = struct.pack("<4sIIQI", b"RGMH", 1, 8232, 0, len(thumbnail)).ljust(8232, b"\0")
    return header + thumbnail + (packed or zlib.compress(records, 1))
