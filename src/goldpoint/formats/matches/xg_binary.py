"""eXtreme Gammon's binary files, opened by the reader that comes with the engine."""

import struct
import zlib
from datetime import date, timedelta
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.formats.matches import limits
from goldpoint.formats.matches.dates import EARLIEST
from goldpoint.formats.matches.errors import (
    MatchFileError,
    Place,
    PositionFileError,
    located,
    record_place,
)
from goldpoint.formats.matches.limits import Budget, Cost
from goldpoint.formats.matches.recorded_play import signed_board
from goldpoint.formats.matches.starts import other_start
from goldpoint.formats.matches.transcript import CheckerEntry, CubeEntry, Ending, Transcript
from goldpoint.formats.matches.xg_position import read_position, side_of
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import FACES
from goldpoint.rules.position import BAR, OFF, START

MAGIC = b"RGMH"

_GAMES_ENTRY = "temp.xg"
_MAX_INDEX_BYTES = 20_000
_DAY_ZERO = date(1899, 12, 30)
_POSITION_MARK, _POSITION_MARK_AT = "Position:".encode("utf-16-le"), 2088
_UNLIMITED = 99999
_ANSWERS = {0: CubeAction.PASS, 1: CubeAction.TAKE, 2: CubeAction.BEAVER}

# Offsets, in their records, of the fields that the library's reader does not hand over.
_SHORT_NAMES = (9, 50)
_CRAWFORD = 100
_NAMES = (880, 1138)
_NAME_BYTES = 256
_FIRST_VERSION_WITH_NAMES = 24
_BOARD_AFTER = 35
_STEPS = 68
_RESULT = 24
_DATE = 128
_AUTOMATIC_DOUBLES = 64
_ANSWER_TO_BEAVER = 24
_RACCOON = 2


def read_xg(data: bytes, budget: Budget) -> Transcript:
    """Read an .xg file. Raises `MatchFileError`, which for an .xgp is a `PositionFileError`."""
    from bgsage import xg_file

    try:
        records = _unpack(xg_file, data, budget)
        transcript = _header(xg_file, records, budget)
    except MatchFileError:
        raise
    except (ValueError, IndexError, struct.error, zlib.error) as error:
        raise _damaged() from error
    is_marked = data.startswith(_POSITION_MARK, _POSITION_MARK_AT)
    if position := read_position(xg_file, records, transcript, is_marked):
        raise PositionFileError("invalid_match.xg.position", xgid=format_xgid(position))
    for number, (offset, kind) in enumerate(xg_file.iter_records(records), 1):
        record, place = records[offset : offset + xg_file.TSAVEREC_SIZE], record_place(number)
        if kind == xg_file.TS_HEADER_GAME:
            header = xg_file.parse_game_header(record, 0)
            if min(header["score1"], header["score2"]) < 0:
                raise MatchFileError("invalid_match.xg.negative_score", place=place)
            game = transcript.add_game(place)
            game.scores = header["score1"], header["score2"]
            if not transcript.length:
                game.cube = 1 << record[_AUTOMATIC_DOUBLES]
        elif transcript.games:
            _read_record(xg_file, transcript, kind, record, place)
    if not transcript.games:
        raise MatchFileError("invalid_match.xg.no_game")
    return transcript


def _unpack(library: Any, data: bytes, budget: Budget) -> bytes:
    """The library unpacks without a bound, so it gets only an index that has been measured."""
    end = len(data) - library.ARCHIVE_TRAILER_SIZE
    index_size, _, is_packed = struct.unpack_from("<IIB", data, end + 12)
    if index_size > end:
        raise _damaged()
    index = data[end - index_size : end]
    index = zlib.decompressobj().decompress(index, _MAX_INDEX_BYTES + 1) if is_packed else index
    if len(index) > _MAX_INDEX_BYTES:
        raise _damaged()
    starts = range(0, len(index), library.REGISTRY_ENTRY_SIZE)
    if sum(struct.unpack_from("<I", index, start + 516)[0] for start in starts) > len(data):
        raise _damaged()
    with TemporaryDirectory() as folder:
        path = Path(folder, "match.xg")
        path.write_bytes(data)
        archive = library.XgArchive.load(path)
    for entry in archive.entries:
        if entry.name == _GAMES_ENTRY:
            blob: bytes = entry.blob
            return _inflate_games(blob, budget) if entry.compressed else blob
    raise _damaged()


def _inflate_games(packed: bytes, budget: Budget) -> bytes:
    stream, unpacked = zlib.decompressobj(), BytesIO()
    # By the piece, so that a stream which proves damaged has been paid for too.
    while not stream.eof:
        size = unpacked.write(stream.decompress(packed, limits.MEGABYTE))
        budget.spend(Cost.UNPACKED_BYTES, size)
        packed = stream.unconsumed_tail
        if not (size or stream.eof):
            raise _damaged()
    return unpacked.getvalue()


def _header(library: Any, records: bytes, budget: Budget) -> Transcript:
    header = library.parse_header(records)
    if header["match_length"] < 0 or len(records) % library.TSAVEREC_SIZE:
        raise _damaged()
    if header["version"] >= _FIRST_VERSION_WITH_NAMES:
        names = [records[at : at + _NAME_BYTES].decode("utf-16-le", "replace") for at in _NAMES]
    else:
        names = [records[at + 1 : at + 1 + records[at]].decode("latin-1") for at in _SHORT_NAMES]
    white, black = (name.partition("\0")[0] for name in names)
    return Transcript(
        budget,
        players=(white, black),
        length=0 if header["match_length"] == _UNLIMITED else header["match_length"],
        crawford=bool(records[_CRAWFORD]),
        jacoby=header["jacoby"],
        beavers=header["beaver"],
        played_on=_date(*struct.unpack_from("<d", records, _DATE)),
    )


def _date(days: float) -> date | None:
    is_date = (EARLIEST - _DAY_ZERO).days <= days < (date.max - _DAY_ZERO).days
    return _DAY_ZERO + timedelta(int(days)) if is_date else None


def _read_record(library: Any, match: Transcript, kind: int, record: bytes, place: Place) -> None:
    game = match.games[-1]
    if kind == library.TS_MOVE:
        move = library.parse_move_record(record, 0)
        with located(place):
            if not game.entries and (board := signed_board(move["position_raw"])) != START:
                raise other_start(board, place)
            match.add_entry(_checker_entry(move, record, place))
    elif kind == library.TS_CUBE:
        cube = library.parse_cube_record(record, 0)
        if cube["double"] == 1:
            side = side_of(cube["actif"])
            match.add_entry(CubeEntry(place, side, CubeAction.DOUBLE))
            if answer := _ANSWERS.get(cube["take"]):
                match.add_entry(CubeEntry(place, side.opponent, answer))
            if answer is CubeAction.BEAVER and record[_ANSWER_TO_BEAVER] == _RACCOON:
                match.add_entry(CubeEntry(place, side, CubeAction.BEAVER))
    elif kind == library.TS_FOOTER_GAME:
        winner, points = struct.unpack_from("<2i", record, _RESULT)
        game.ending = Ending(place, side_of(winner), points) if winner else None


def _checker_entry(move: dict[str, Any], record: bytes, place: Place) -> CheckerEntry:
    side, (first, second) = side_of(move["actif"]), move["dice"]
    if first not in FACES or second not in FACES:
        raise MatchFileError("invalid_match.xg.dice", place=place, first=first, second=second)
    board = struct.unpack_from("<26b", record, _BOARD_AFTER)
    if any(board):
        return CheckerEntry(place, side, (first, second), "", (signed_board(board),))
    # With no board after it, a roll was never played unless its steps say otherwise.
    steps = struct.unpack_from("<8i", record, _STEPS)
    moves = [
        f"{origin + 1}/{max(target + 1, OFF)}"
        for origin, target in zip(steps[::2], steps[1::2], strict=True)
        if target < origin and 0 <= origin < BAR
    ]
    return CheckerEntry(place, side, (first, second), " ".join(moves) if any(steps) else None)


def _damaged() -> MatchFileError:
    return MatchFileError("invalid_match.xg.damaged")
