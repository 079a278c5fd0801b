"""This module reads a JSON object of arrays a row at a time, in bounded memory."""

import codecs
import io
import json
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any, NamedTuple

import ijson

from goldpoint.rules.errors import InvalidError

LONGEST_VALUE = 2**19
"""The limit is in characters. Goldpoint's longest value is a review, of a few thousand."""
_DEEPEST_VALUE = 20
_BLOCK = 2**14
_DEPTH_CHANGES = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


class Entry(NamedTuple):
    key: str
    position: int | None
    """The position is the value's place in the key's array, or None for the key's whole value."""
    value: Any


def entries(file: IO[bytes]) -> Iterator[Entry]:
    """Yield each of the object's values in turn. An array comes empty, and then item by item.

    Raises `InvalidError` where the file stops being such an object.
    """
    parser = _Parser(file)
    if parser.next_event()[0] != "start_map":
        raise parser.damage()
    while (key := parser.next_event()[1]) is not None:
        event = parser.next_event()
        if event[0] != "start_array":
            yield Entry(key, None, parser.value(event))
            continue
        yield Entry(key, None, [])
        for position, start in enumerate(iter(parser.next_event, ("end_array", None))):
            yield Entry(key, position, parser.value(start))
    parser.finish()


def first_key(file: IO[bytes]) -> str | None:
    """Read the key that a file begins with; None unless it begins as a JSON object."""
    parser = _Parser(file)
    with suppress(InvalidError):
        if parser.next_event()[0] == "start_map":
            key: str | None = parser.next_event()[1]
            return key
    return None


class _Parser:
    """The parser feeds a file to ijson a line at a time, so as to know the line of any damage."""

    def __init__(self, file: IO[bytes]) -> None:
        self._line, self._since_a_value = 1, 0
        self._events = self._parsed(file)
        self.next_event = self._events.__next__

    def value(self, event: tuple[str, Any]) -> Any:
        """Read the whole of the value that begins with this event."""
        builder, depth = ijson.ObjectBuilder(), 0
        while True:
            builder.event(*event)
            depth += _DEPTH_CHANGES.get(event[0], 0)
            if depth > _DEEPEST_VALUE:
                raise self.damage()
            if depth == 0:
                self._since_a_value = 0
                return builder.value
            event = self.next_event()

    def finish(self) -> None:
        """Read on to the end, where only space may follow the object."""
        next(self._events, None)

    def damage(self) -> InvalidError:
        return InvalidError("invalid_file.backup_not_json", line=self._line)

    def _parsed(self, file: IO[bytes]) -> Iterator[tuple[str, Any]]:
        events = ijson.sendable_list()
        parser = ijson.basic_parse_coro(events, use_float=True)
        try:
            for piece in _lines(file):
                self._since_a_value += len(piece.strip())
                if self._since_a_value > LONGEST_VALUE:
                    raise self.damage()
                parser.send(piece.encode())
                yield from events
                events.clear()
                self._line += piece.endswith("\n")
        except (ijson.JSONError, UnicodeError) as error:
            # What came before the damage is read first, since it may hold an earlier flaw.
            yield from events
            raise self.damage() from error
        try:
            parser.close()
        except ijson.JSONError as error:
            raise InvalidError("invalid_file.backup_cut_short") from error


def _lines(file: IO[bytes]) -> Iterator[str]:
    """Yield a file's lines from its start, a long one in parts, in any form of Unicode."""
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    blocks = iter(lambda: file.read(_BLOCK), b"")
    for text in codecs.iterdecode(blocks, encoding):
        yield from io.StringIO(text, newline="\n")
