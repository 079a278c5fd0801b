"""Reading a JSON object of arrays a row at a time, in bounded memory.

ijson would not do: it holds a string of any length, and reads half a character as "?".
"""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from goldpoint.rules.errors import InvalidError

LONGEST_VALUE = 2**19
"""In characters. The longest that Goldpoint writes is a review, of a few thousand."""
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


class Entry(NamedTuple):
    key: str
    position: int | None
    """Its place in the key's array; None if it is the key's whole value."""
    value: Any
    text: str


def chunks(file: IO[bytes], size: int = LONGEST_VALUE) -> Iterator[str]:
    """A file's text from its start, in whichever form of Unicode it was saved."""
    file.seek(0)
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    # A byte that is no character is then refused with the value that holds it.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return codecs.iterdecode(iter(lambda: file.read(size), b""), encoding, errors)


def entries(file: IO[bytes]) -> Iterator[Entry]:
    """Each of the object's values in turn. An array comes as an empty one, and then its items.

    Raises `InvalidError` where the file stops being JSON.
    """
    reader = _Reader(chunks(file))
    reader.expect("{")
    for _ in reader.items("}"):
        key = reader.key()
        if not reader.take("["):
            yield Entry(key, None, *reader.value())
            continue
        yield Entry(key, None, [], "[]")
        for position in reader.items("]"):
            yield Entry(key, position, *reader.value())
    reader.expect_end()


class _Reader:
    """A window on the text, which reaches at least `LONGEST_VALUE` beyond the cursor."""

    def __init__(self, source: Iterator[str]) -> None:
        self._source, self._has_more = source, True
        self._window, self._cursor = "", 0
        self._lines_passed, self._columns_passed = 0, 0

    def take(self, mark: str) -> bool:
        """Step over the next character if it is `mark`."""
        is_next = self._peek() == mark
        if is_next:
            self._cursor += 1
        return is_next

    def expect(self, mark: str) -> None:
        if not self.take(mark):
            raise self._damage(self._cursor)

    def expect_end(self) -> None:
        if self._peek():
            raise self._not_json(self._cursor)

    def items(self, closing: str) -> Iterator[int]:
        """Stop at each item of an array or object that has been opened, and then close it."""
        if self.take(closing):
            return
        position = 0
        yield position
        while self.take(","):
            position += 1
            yield position
        self.expect(closing)

    def key(self) -> str:
        if self._peek() != '"':
            raise self._damage(self._cursor)
        key: str = self.value()[0]
        self.expect(":")
        return key

    def value(self) -> tuple[Any, str]:
        """The next value, and its text."""
        self._peek()
        start = self._cursor
        try:
            value, self._cursor = _DECODER.raw_decode(self._window, start)
        except json.JSONDecodeError as error:
            raise self._damage(error.pos) from error
        except (ValueError, RecursionError) as error:
            raise self._damage(start) from error
        return value, self._window[start : self._cursor]

    def _peek(self) -> str:
        while True:
            space = _SPACE.match(self._window, self._cursor)
            self._cursor = space.end() if space else self._cursor
            if not self._has_more or len(self._window) - self._cursor >= LONGEST_VALUE:
                return self._window[self._cursor : self._cursor + 1]
            self._slide()

    def _slide(self) -> None:
        self._lines_passed, self._columns_passed = self._passed(self._cursor)
        more = next(self._source, "")
        self._window, self._cursor = self._window[self._cursor :] + more, 0
        self._has_more = bool(more)

    def _passed(self, index: int) -> tuple[int, int]:
        """How many lines, and how many characters of its own line, come before an index."""
        lines = self._window.count("\n", 0, index)
        if lines:
            return self._lines_passed + lines, index - self._window.rindex("\n", 0, index) - 1
        return self._lines_passed, self._columns_passed + index

    def _damage(self, index: int) -> InvalidError:
        if not self._has_more and "}" not in self._window[index:]:
            return InvalidError("invalid_file.backup_cut_short")
        return self._not_json(index)

    def _not_json(self, index: int) -> InvalidError:
        lines, columns = self._passed(index)
        return InvalidError("invalid_file.backup_not_json", line=lines + 1, column=columns + 1)
