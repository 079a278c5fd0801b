"""Bytes wait in memory, compressed, until it is their turn to be sent."""

import zlib
from collections.abc import Iterator

_PIECE = 2**18


class PackedText:
    """A `PackedText` takes any number of writes, and is then read once. It needs no disk."""

    def __init__(self) -> None:
        self._waiting = bytearray()
        self._packed: list[bytes] = []

    def write(self, data: bytes) -> None:
        self._waiting += data
        if len(self._waiting) >= _PIECE:
            self._packed.append(zlib.compress(self._waiting))
            self._waiting.clear()

    def pieces(self) -> Iterator[bytes]:
        """Yield all that was written, in order."""
        yield from map(zlib.decompress, self._packed)
        yield bytes(self._waiting)
