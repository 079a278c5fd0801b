"""The one position in an .xgp file, which is packed as an .xg match is."""

from typing import Any

from goldpoint.formats.ids.fields import MAX_CUBE, is_crawford
from goldpoint.formats.matches.errors import MatchFileError, located, record_place
from goldpoint.formats.matches.recorded_play import signed_board
from goldpoint.formats.matches.transcript import Transcript
from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes

_MOST_RECORDS = 4
"""The match's header, the game's, the cube and the roll."""


def read_position(library: Any, records: bytes, rules: Transcript, is_marked: bool) -> Game | None:
    """The position in a file's records; None if they are a match. Raises `MatchFileError`.

    Without the mark of a position, which is in English, it is known by its few records.
    """
    size = library.TSAVEREC_SIZE
    if not is_marked and len(records) > _MOST_RECORDS * size:
        return None
    first_records = list(library.iter_records(records[: _MOST_RECORDS * size]))
    offsets = {kind: offset for offset, kind in reversed(first_records)}
    if library.TS_HEADER_GAME not in offsets:
        return None
    if library.TS_MOVE in offsets and (
        (move := library.parse_move_record(records, offsets[library.TS_MOVE]))["dice"][0] in FACES
    ):
        turn, cube, dice = move, move["cube_a"], move["dice"]
    elif library.TS_CUBE in offsets:
        turn = library.parse_cube_record(records, offsets[library.TS_CUBE])
        cube, dice = turn["cube_b"], None
    else:
        return None
    header = library.parse_game_header(records, offsets[library.TS_HEADER_GAME])
    with located(record_place(len(first_records))):
        board, side = signed_board(turn["position_raw"]), side_of(turn["actif"])
        if board == START and not is_marked:
            return None
        return Game(
            board if side is Side.WHITE else board.flipped(),
            side,
            Phase.MOVE if dice else Phase.ROLL,
            Roll.of(*dice) if dice else None,
            _stakes(rules, header, cube),
        )


def side_of(sign: int) -> Side:
    """The first player is 1 and the second -1."""
    return Side.WHITE if sign > 0 else Side.BLACK


def _stakes(rules: Transcript, header: dict[str, Any], cube: int) -> Stakes:
    """`cube` is a log2, with its owner's sign."""
    length = rules.length
    white, black = (header["score1"], header["score2"]) if length else (0, 0)
    if min(white, black) < 0 or abs(cube) >= MAX_CUBE.bit_length():
        raise MatchFileError("invalid_match.xg.damaged")
    return Stakes(
        Cube(1 << abs(cube), side_of(cube) if cube else None),
        length,
        white,
        black,
        crawford=is_crawford(header["crawford"], length, white, black),
        jacoby=rules.jacoby and not length,
        beavers=rules.beavers and not length,
    )
