"""This module unpacks an eXtreme Gammon file's records, and reads their fields with gvformat."""

import struct
import zlib
from enum import IntEnum
from io import BytesIO
from typing import Any

from goldpoint.formats.ids.fields import MAX_CUBE
from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import MatchFileError
from goldpoint.formats.matches.limits import Budget, Cost
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube

MAGIC = b"RGMH"

_FILE_HEADER_BYTES = 8232
_THUMBNAIL_SIZE = slice(20, 24)
_RECORD_BYTES = 2560
_KIND = 8
_BOARD_AT_CUBE = 36


class RecordKind(IntEnum):
    MATCH_HEADER = 0
    GAME_HEADER = 1
    CUBE = 2
    MOVE = 3
    GAME_FOOTER = 4


class XgRecord:
    """An `XgRecord` keeps one record as bytes until its fields are asked for."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.kind = data[_KIND]

    def fields(self) -> dict[str, Any]:
        """Read the record's fields with gvformat. Its kind must be one of `RecordKind`."""
        from gvformat.xg import read_xg  # Slow to import, and most commands never need it.

        # Given a whole file, it would unpack without a bound and hold every analysed play at once.
        file = MAGIC.ljust(_FILE_HEADER_BYTES, b"\0") + zlib.compress(self.data, level=0)
        fields: dict[str, Any]
        [(_, fields)] = read_xg(file)
        return fields

    def numbers(self, layout: str, offset: int) -> tuple[int, ...]:
        """Read a field that gvformat leaves out or misreads. `layout` is a `struct` format."""
        return struct.unpack_from(layout, self.data, offset)

    def board_at_cube(self) -> tuple[int, ...]:
        """Read the checker counts of a cube record's board, which gvformat leaves out."""
        return self.numbers("<26b", _BOARD_AT_CUBE)


def unpack_records(data: bytes, budget: Budget) -> list[XgRecord]:
    """Unpack a file's records, of which there is at least one. Raises `MatchFileError`."""
    start = _FILE_HEADER_BYTES + int.from_bytes(data[_THUMBNAIL_SIZE], "little")
    try:
        unpacked = _inflate(data[start:], budget)
    except zlib.error as error:
        raise damaged() from error
    if not unpacked or len(unpacked) % _RECORD_BYTES:
        raise damaged()
    starts = range(0, len(unpacked), _RECORD_BYTES)
    return [XgRecord(unpacked[at : at + _RECORD_BYTES]) for at in starts]


def _inflate(packed: bytes, budget: Budget) -> bytes:
    stream, unpacked = zlib.decompressobj(), BytesIO()
    # By the piece, so that a stream which proves damaged has been paid for too.
    while not stream.eof:
        size = unpacked.write(stream.decompress(packed, limits.MEGABYTE))
        budget.spend(Cost.UNPACKED_BYTES, size)
        packed = stream.unconsumed_tail
        if not (size or stream.eof):
            raise damaged()
    return unpacked.getvalue()


def side_of(sign: int) -> Side:
    """Convert XG's sign to a side: 1 is the first player, White, and -1 is Black."""
    return Side.WHITE if sign > 0 else Side.BLACK


def cube_of(code: int) -> Cube:
    """Read a cube from its log2, whose sign gives its owner. Raises `MatchFileError`."""
    if abs(code) >= MAX_CUBE.bit_length():
        raise damaged()
    return Cube(1 << abs(code), side_of(code) if code else None)


def damaged() -> MatchFileError:
    return MatchFileError("invalid_match.xg.damaged")
