"""This module reads the one position in an .xgp file, which is packed like an .xg match."""

from typing import Any

from goldpoint.formats.ids.fields import is_crawford
from goldpoint.formats.matches.errors import located, record_place
from goldpoint.formats.matches.recorded_play import signed_board
from goldpoint.formats.matches.transcript import Transcript
from goldpoint.formats.matches.xg_records import RecordKind, XgRecord, cube_of, damaged, side_of
from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Stakes

_MOST_RECORDS = 4
"""A position needs at most the match's header, the game's header, the cube and the roll."""


def read_position(records: list[XgRecord], rules: Transcript, is_marked: bool) -> Game | None:
    """Read the position in a file's records, or None for a match. Raises `MatchFileError`.

    The mark of a position file is in English. A file without it is known by its few records.
    """
    if not is_marked and len(records) > _MOST_RECORDS:
        return None
    first_records = records[:_MOST_RECORDS]
    by_kind = {record.kind: record for record in reversed(first_records)}
    is_won = (
        RecordKind.GAME_FOOTER in by_kind and by_kind[RecordKind.GAME_FOOTER].fields()["winner"]
    )
    if RecordKind.GAME_HEADER not in by_kind or (is_won and not is_marked):
        return None
    if (
        RecordKind.MOVE in by_kind
        and (move := by_kind[RecordKind.MOVE].fields())["dice"][0] in FACES
    ):
        sign, cube, dice = move["actifp"], move["cube_a"], move["dice"]
        counts = move["pos_before"]
    elif RecordKind.CUBE in by_kind:
        turn = by_kind[RecordKind.CUBE].fields()
        sign, cube, dice = turn["actif"], turn["cube_b"], None
        counts = by_kind[RecordKind.CUBE].board_at_cube()
    else:
        return None
    header = by_kind[RecordKind.GAME_HEADER].fields()
    with located(record_place(len(first_records))):
        board, side = signed_board(counts), side_of(sign)
        if board == START and not is_marked:
            return None
        return Game(
            board if side is Side.WHITE else board.flipped(),
            side,
            Phase.MOVE if dice else Phase.ROLL,
            Roll.of(*dice) if dice else None,
            _stakes(rules, header, cube),
        )


def _stakes(rules: Transcript, header: dict[str, Any], cube: int) -> Stakes:
    length = rules.length
    white, black = (header["score1"], header["score2"]) if length else (0, 0)
    if min(white, black) < 0:
        raise damaged()
    return Stakes(
        cube_of(cube),
        length,
        white,
        black,
        crawford=is_crawford(header["is_crawford"], length, white, black),
        jacoby=rules.jacoby and not length,
        beavers=rules.beavers and not length,
    )
