"""This module reads and writes eXtreme Gammon's XGID, whose bottom player is our White."""

import re
from dataclasses import replace

from goldpoint.formats.ids.fields import (
    MAX_CUBE,
    cube_exponent,
    is_crawford,
    read_dice,
    written_scores,
)
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import BAR, OFF, Position, Side, opposite
from goldpoint.rules.stakes import CUBE_LIMIT, Cube, Stakes

_XGID = re.compile(
    r"(?<![-A-Za-z])(?P<board>[-A-Pa-p]{26}):(?P<cube>1[0-5]|[0-9]):(?P<owner>-1|0|1)"
    r":(?P<turn>-1|1):(?P<dice>[0-9]{2}|[DBRdbr]):(?P<white>[0-9]{1,4}):(?P<black>[0-9]{1,4})"
    r":(?P<rule>[0-3]):(?P<length>[0-9]{1,4})(?![0-9])(?::(?P<limit>[0-9]+))?"
)
_SIDES = {"1": Side.WHITE, "-1": Side.BLACK}
_SIGNS = {Side.WHITE: 1, Side.BLACK: -1, None: 0}
_MAX_SCORE = 9999
_NO_CUBE_LIMIT = "00"
"""This limit keeps the cube at 1. Some sites write a single 0 for an ordinary cube."""
_REDOUBLES = {"B": 2, "R": 3}
"""The cube has turned twice after a beaver, and three times after a raccoon."""


def parse_xgid(text: str) -> Game:
    """Read the one XGID in `text`, with or without its prefix. Raises `InvalidError`."""
    found = _XGID.search(":".join(map(str.strip, text.split(":"))))
    if not found:
        raise InvalidError("invalid_position.damaged_xgid")
    white, black = {}, {}
    for place, letter in enumerate(found["board"]):
        count = ord(letter.upper()) - ord("A") + 1
        if letter.isupper():
            white[place] = count
        elif letter.islower():
            black[opposite(place)] = count
    turn = _SIDES[found["turn"]]
    position = Position.of(white, black) if turn is Side.WHITE else Position.of(black, white)
    length, rule = int(found["length"]), int(found["rule"])
    scores = int(found["white"]), int(found["black"])
    stakes = Stakes(
        Cube(1 << int(found["cube"]), _SIDES.get(found["owner"])),
        length,
        *scores,
        crawford=is_crawford(rule == 1, length, *scores),
        jacoby=bool(not length and rule & 1),
        beavers=bool(not length and rule & 2),
        cube_limit=_cube_limit(found["limit"], length),
    )
    dice = found["dice"].upper()
    if dice in _REDOUBLES:
        cube = Cube(1 << (int(found["cube"]) + _REDOUBLES[dice]), turn.opponent)
        if cube.value > MAX_CUBE:
            raise InvalidError("invalid_position.damaged_xgid")
        return Game(position, turn, Phase.ROLL, None, replace(stakes, cube=cube, beavers=True))
    if found["limit"] == _NO_CUBE_LIMIT and stakes.cube == Cube() and dice != "D":
        stakes = replace(stakes, cube=None)
    if dice == "D":
        return Game(position, turn, Phase.DOUBLED, None, stakes)
    roll = read_dice(int(dice[0]), int(dice[1]), "XGID")
    return Game(position, turn, Phase.MOVE if roll else Phase.ROLL, roll, stakes)


def _cube_limit(field: str | None, length: int) -> int:
    """Read an XGID's cube limit, or give the usual one if it is absent or out of reach."""
    exponent = min(int(field or 0), cube_exponent(Cube(MAX_CUBE)))
    is_out_of_reach = 0 < length <= 2**exponent
    return 2**exponent if exponent and not is_out_of_reach else CUBE_LIMIT


def format_xgid(game: Game) -> str:
    stakes, cube = game.stakes, game.stakes.cube or Cube()
    dice = f"{game.roll.high}{game.roll.low}" if game.roll else "00"
    fields = (
        format_board(game.seen_by(Side.WHITE)),
        cube_exponent(cube),
        _SIGNS[cube.owner],
        _SIGNS[game.turn],
        "D" if game.phase is Phase.DOUBLED else dice,
        *written_scores(stakes, _MAX_SCORE),
        int(stakes.crawford) if stakes.length else stakes.jacoby + 2 * stakes.beavers,
        stakes.length,
        cube_exponent(Cube(stakes.cube_limit)) if stakes.cube else _NO_CUBE_LIMIT,
    )
    return "XGID=" + ":".join(map(str, fields))


def format_board(position: Position) -> str:
    """Write the 26 letters of an XGID's board, with `own` as the bottom player."""
    white, black = position
    return "".join(
        _letter(white[place] if place != OFF else 0, black[opposite(place)] if place != BAR else 0)
        for place in range(BAR + 1)
    )


def _letter(white: int, black: int) -> str:
    if white:
        return chr(ord("A") + white - 1)
    return chr(ord("a") + black - 1) if black else "-"
