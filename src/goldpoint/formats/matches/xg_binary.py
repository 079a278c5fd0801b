"""This module reads the match in one of eXtreme Gammon's binary files."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from goldpoint.formats.matches.dates import EARLIEST
from goldpoint.formats.matches.errors import (
    MatchFileError,
    Place,
    PositionFileError,
    located,
    record_place,
)
from goldpoint.formats.matches.limits import Budget
from goldpoint.formats.matches.recorded_play import signed_board
from goldpoint.formats.matches.transcript import (
    CheckerEntry,
    CubeEntry,
    Ending,
    GameTranscript,
    SetUp,
    Transcript,
)
from goldpoint.formats.matches.xg_position import read_position
from goldpoint.formats.matches.xg_records import (
    RecordKind,
    XgRecord,
    cube_of,
    damaged,
    side_of,
    unpack_records,
)
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import FACES
from goldpoint.rules.position import BAR, OFF, START
from goldpoint.rules.stakes import Cube

_DAY_ZERO = date(1899, 12, 30)
_POSITION_MARK, _POSITION_MARK_AT = "Position:".encode("utf-16-le"), 2088
_UNLIMITED = 99999
_ANSWERS = {0: CubeAction.PASS, 1: CubeAction.TAKE, 2: CubeAction.BEAVER}

_SIGNATURE = b"DMLI"
_FIRST_VERSION_WITH_LONG_NAMES = 24
_RACCOON = 2

# Offsets, in their records, of the fields that gvformat leaves out or misreads.
_SHORT_NAMES = (9, 50)
_VERSION = 552
_SIGNATURE_AT = 556
_STEPS = 68
_AUTOMATIC_DOUBLES = 64
_ANSWER_TO_BEAVER = 24


def read_xg(data: bytes, budget: Budget) -> Transcript:
    """Read an .xg file. Raises `MatchFileError`, which for an .xgp is a `PositionFileError`."""
    records = unpack_records(data, budget)
    transcript = _header(records[0], budget)
    is_marked = data.startswith(_POSITION_MARK, _POSITION_MARK_AT)
    if position := read_position(records, transcript, is_marked):
        raise PositionFileError.of(position)
    for number, record in enumerate(records, 1):
        place = record_place(number)
        if record.kind == RecordKind.GAME_HEADER:
            header = record.fields()
            if min(header["score1"], header["score2"]) < 0:
                raise MatchFileError("invalid_match.xg.negative_score", place=place)
            game = transcript.add_game(place)
            game.scores = header["score1"], header["score2"]
            if not transcript.length:
                game.cube = Cube(1 << record.data[_AUTOMATIC_DOUBLES])
        elif transcript.games:
            _read_record(transcript, record, place)
    if not transcript.games:
        raise MatchFileError("invalid_match.xg.no_game")
    return transcript


def _header(record: XgRecord, budget: Budget) -> Transcript:
    if record.kind != RecordKind.MATCH_HEADER or not record.data.startswith(
        _SIGNATURE, _SIGNATURE_AT
    ):
        raise damaged()
    header = record.fields()
    if header["match_length"] < 0:
        raise damaged()
    white, black = _names(record, header)
    return Transcript(
        budget,
        players=(white, black),
        length=0 if header["match_length"] == _UNLIMITED else header["match_length"],
        crawford=header["crawford"],
        jacoby=header["jacoby"],
        beavers=header["beaver"],
        played_on=_date(header["date"]),
    )


def _names(record: XgRecord, header: dict[str, Any]) -> list[str]:
    [version] = record.numbers("<i", _VERSION)
    if version < _FIRST_VERSION_WITH_LONG_NAMES:
        # gvformat would take whatever lies where later versions keep the long names.
        names = [record.data[at + 1 : at + 1 + record.data[at]] for at in _SHORT_NAMES]
        return [name.decode("latin-1").partition("\0")[0] for name in names]
    # gvformat leaves a character beyond U+FFFF as its two halves.
    names = [header[key].encode("utf-16-le", "surrogatepass") for key in ("player1", "player2")]
    return [name.decode("utf-16-le", "replace") for name in names]


def _date(days: float) -> date | None:
    is_date = (EARLIEST - _DAY_ZERO).days <= days < (date.max - _DAY_ZERO).days
    return _DAY_ZERO + timedelta(int(days)) if is_date else None


def _read_record(match: Transcript, record: XgRecord, place: Place) -> None:
    game = match.games[-1]
    if record.kind == RecordKind.MOVE:
        move = record.fields()
        with located(place):
            if not game.entries:
                _read_set_up(game, move["pos_before"], move["cube_a"])
            match.add_entry(_checker_entry(move, record, place))
    elif record.kind == RecordKind.CUBE:
        cube = record.fields()
        if cube["doubled"] == 1:
            if not game.entries:
                with located(place):
                    _read_set_up(game, record.board_at_cube(), cube["cube_b"])
            side = side_of(cube["actif"])
            match.add_entry(CubeEntry(place, side, CubeAction.DOUBLE))
            if answer := _ANSWERS.get(cube["take"]):
                match.add_entry(CubeEntry(place, side.opponent, answer))
            if answer is CubeAction.BEAVER and record.data[_ANSWER_TO_BEAVER] == _RACCOON:
                match.add_entry(CubeEntry(place, side, CubeAction.BEAVER))
    elif record.kind == RecordKind.GAME_FOOTER:
        footer = record.fields()
        winner, points = footer["winner"], footer["points"]
        game.ending = Ending(place, side_of(winner), points) if winner else None


def _read_set_up(game: GameTranscript, counts: Sequence[int], cube_code: int) -> None:
    """Take the board and cube of a game's first record, unless they are the usual ones."""
    board = signed_board(counts)
    # In unlimited play, the header has given any automatic doubles already.
    cube = cube_of(cube_code) if cube_code and game.cube == Cube() else game.cube
    if board != START or cube.owner:
        game.set_ups = [SetUp(board, cube)]


def _checker_entry(move: dict[str, Any], record: XgRecord, place: Place) -> CheckerEntry:
    side, (first, second) = side_of(move["actifp"]), move["dice"]
    if first not in FACES or second not in FACES:
        raise MatchFileError("invalid_match.xg.dice", place=place, first=first, second=second)
    board = move["pos_after"]
    if any(board):
        return CheckerEntry(place, side, (first, second), "", (signed_board(board),))
    # With no board after it, a roll was never played unless its steps say otherwise.
    steps = record.numbers("<8i", _STEPS)
    moves = [
        f"{origin + 1}/{max(target + 1, OFF)}"
        for origin, target in zip(steps[::2], steps[1::2], strict=True)
        if target < origin and 0 <= origin < BAR
    ]
    return CheckerEntry(place, side, (first, second), " ".join(moves) if any(steps) else None)
