"""A transcript sets up a board with eXtreme Gammon's `Set Pos` line, or our own `Start` tag."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from goldpoint.formats.ids.fields import cube_exponent
from goldpoint.formats.ids.xgid import format_board, format_xgid, parse_xgid
from goldpoint.formats.matches.errors import MatchFileError, Place
from goldpoint.formats.matches.transcript import CubeEntry, Entry, SetUp
from goldpoint.rules.errors import InputError
from goldpoint.rules.game import Game
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Cube, Stakes

_SET_POSITION = re.compile(r"; ?set pos ?= ?(.*?)(?: ?/ ?(-?[0-9]{1,2}))?", re.IGNORECASE)


class SetPosition(NamedTuple):
    place: Place
    board: Position
    """The board is seen by the left player, whose checkers are the capitals."""
    mark: int
    """The mark is the number after the stroke. GNU Backgammon reads it as the cube's log2, which is
    negative if the left player owns it. Some files have a 1 there with the cube in the middle."""


def read_set_position(words: str, place: Place) -> SetPosition | None:
    """Read a `Set Pos` line, or return None for any other kind. Raises `MatchFileError`."""
    found = _SET_POSITION.fullmatch(words)
    if not found:
        return None
    return SetPosition(
        place, _parse(f"{found[1]}:0:0:1:00:0:0:0:0", place).position, int(found[2] or 0)
    )


def readings(
    line: SetPosition, entries: Sequence[Entry], left: Side, unturned: Cube
) -> list[SetUp]:
    """List the ways to read the line, the likeliest first. `left` is the left column's side."""
    board = line.board if left is Side.WHITE else line.board.flipped()
    value, owner = 2 ** abs(line.mark), left if line.mark < 0 else left.opponent
    turned = [Cube(value, owner), Cube(value, owner.opponent)]
    offered = next((entry.value for entry in entries if isinstance(entry, CubeEntry)), None)
    if line.mark == 0 or offered == 2:
        cubes = [unturned]
    elif line.mark == 1 and offered is None:
        cubes = [unturned, *turned]
    else:
        cubes = turned
    boards = dict.fromkeys((board, board.flipped()))
    return [SetUp(each, cube) for each in boards for cube in cubes]


def format_set_position(start: Game) -> str:
    """Write the `Set Pos` line that gives other programs a game's board, with White on the left."""
    cube = start.stakes.cube or Cube()
    sign = {None: 0, Side.WHITE: -1, Side.BLACK: 1}[cube.owner]
    return f"; Set Pos={format_board(start.seen_by(Side.WHITE))}/{sign * cube_exponent(cube)}"


def read_start_tag(value: str, place: Place) -> SetUp:
    """Read our own `Start` tag, which leaves nothing to be guessed. Raises `MatchFileError`."""
    start = _parse(value, place)
    return SetUp(start.seen_by(Side.WHITE), start.stakes.cube or Cube(), start.turn, start.roll)


def format_start_tag(start: Game) -> str:
    """Write the board, cube, turn and dice as an XGID. The score and rules go elsewhere."""
    return format_xgid(replace(start, stakes=Stakes(start.stakes.cube)))


def _parse(xgid: str, place: Place) -> Game:
    try:
        return parse_xgid(xgid)
    except InputError as error:
        raise MatchFileError("invalid_match.mat.damaged_set_up", place=place) from error
