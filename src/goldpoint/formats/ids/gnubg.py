"""This module reads and writes GNU Backgammon's Position ID and Match ID."""

import base64
import re
from collections import Counter

from goldpoint.formats.ids.fields import cube_exponent, is_crawford, read_dice, written_scores
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import BAR, CHECKERS, OPENING_BOARDS, Position, Side
from goldpoint.rules.stakes import Cube, Stakes

POSITION_ID_LENGTH = 14
MAX_SCORE = 2**15 - 1

_POSITION_BYTES = 10
_RUNS = ["0" + "1" * count for count in range(CHECKERS + 1)]
"""Item n holds the bits for a point with n checkers, the highest bit first."""
_MATCH_BYTES = 9
_MATCH_FIELDS = {
    "cube": 4,
    "owner": 2,
    "turn": 1,
    "crawford": 1,
    "state": 3,
    "decider": 1,
    "doubled": 1,
    "resignation": 2,
    "first_die": 3,
    "second_die": 3,
    "length": 15,
    "black_score": 15,
    "white_score": 15,
    "no_jacoby": 1,
}
# Player 1 sits at the bottom of GNU Backgammon's board, where White sits on ours.
_PLAYERS = (Side.BLACK, Side.WHITE)
_CENTRED = 3
_NOT_STARTED, _PLAYING = 0, 1


def format_position_id(position: Position) -> str:
    runs = [_RUNS[count] for count in position.own[:0:-1] + position.other[:0:-1]]
    return _encode(int("".join(runs), 2), _POSITION_BYTES)


def parse_position_id(text: str) -> Position:
    """Read a Position ID. Raises `InvalidError` unless it is a possible position."""
    bits = _decode(text, _POSITION_BYTES, "Position ID")
    other, own = Counter[int](), Counter[int]()
    for side in (other, own):
        for point in range(1, BAR + 1):
            while bits & 1:
                side[point] += 1
                bits >>= 1
            bits >>= 1
    position = Position.of(own, other)
    if bits:
        raise InvalidError("invalid_position.beyond_the_board")
    return position


def format_id(game: Game) -> str:
    """Write a game's GNU Backgammon ID. Without a cube, omit the Match ID, which implies one."""
    return format_gnubg_id(game) if game.stakes.cube else format_position_id(game.position)


def format_gnubg_id(game: Game) -> str:
    """Write a game in progress as `PositionID:MatchID`."""
    stakes, cube = game.stakes, game.stakes.cube or Cube()
    is_doubled = game.phase is Phase.DOUBLED
    white_score, black_score = written_scores(stakes, MAX_SCORE)
    fields = {
        "cube": cube_exponent(cube),
        "owner": _PLAYERS.index(cube.owner) if cube.owner else _CENTRED,
        "turn": _PLAYERS.index(game.turn),
        "crawford": stakes.crawford,
        "state": _NOT_STARTED if game.phase is Phase.OPENING else _PLAYING,
        "decider": _PLAYERS.index(game.turn.opponent if is_doubled else game.turn),
        "doubled": is_doubled,
        "resignation": 0,
        "first_die": game.roll.high if game.roll else 0,
        "second_die": game.roll.low if game.roll else 0,
        "length": stakes.length,
        "black_score": black_score,
        "white_score": white_score,
        "no_jacoby": not stakes.jacoby,
    }
    bits = 0
    for name, width in reversed(_MATCH_FIELDS.items()):
        bits = bits << width | fields[name]
    return f"{format_position_id(game.position)}:{_encode(bits, _MATCH_BYTES)}"


def parse_gnubg_id(position_id: str, match_id: str) -> Game:
    """Read the game that a Position ID and a Match ID describe. Raises `InvalidError`."""
    position = parse_position_id(position_id)
    bits = _decode(match_id, _MATCH_BYTES, "Match ID")
    fields = {}
    for name, width in _MATCH_FIELDS.items():
        bits, fields[name] = divmod(bits, 1 << width)
    if fields["owner"] not in (0, 1, _CENTRED):
        raise InvalidError("invalid_position.cube_owner")
    roll = read_dice(fields["first_die"], fields["second_die"], "Match ID")
    scores = fields["white_score"], fields["black_score"]
    owner = None if fields["owner"] == _CENTRED else _PLAYERS[fields["owner"]]
    stakes = Stakes(
        Cube(1 << fields["cube"], owner),
        fields["length"],
        *scores,
        crawford=is_crawford(bool(fields["crawford"]), fields["length"], *scores),
        jacoby=not fields["length"] and not fields["no_jacoby"],
    )
    if roll:
        phase = Phase.MOVE
    elif fields["state"] == _NOT_STARTED and position in OPENING_BOARDS:
        phase = Phase.OPENING
    else:
        phase = Phase.DOUBLED if fields["doubled"] else Phase.ROLL
    return Game(position, _PLAYERS[fields["turn"]], phase, roll, stakes)


def _encode(bits: int, size: int) -> str:
    return base64.b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")


def _decode(text: str, size: int, name: str) -> int:
    length = len(_encode(0, size))
    if stray := re.search(r"[^A-Za-z0-9+/]", text):
        raise InvalidError(
            "invalid_position.id_character", id_name=name, length=length, character=repr(stray[0])
        )
    if len(text) != length:
        raise InvalidError(
            "invalid_position.id_length", id_name=name, length=length, count=len(text)
        )
    return int.from_bytes(base64.b64decode(text + "=" * (-length % 4)), "little")
