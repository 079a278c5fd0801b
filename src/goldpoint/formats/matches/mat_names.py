"""This module makes players' names fit for the score line of a text transcript."""

import re

from goldpoint.formats.text import printable

_LONGEST_BYTES = 31
"""GNU Backgammon reads no longer name than this."""


def plain_name(name: str) -> str:
    """Shorten a name, and drop whatever would end it early or make its line a comment or a row."""
    name = printable(re.sub(r"[:;,#()\[\]\"]", " ", name))
    return name.encode()[:_LONGEST_BYTES].decode(errors="ignore").strip() or "Player"


def plain_names(players: tuple[str, str]) -> tuple[str, str]:
    """Make both names plain, and number them if they are alike, as other programs require."""
    left, right = map(plain_name, players)
    if left.casefold() != right.casefold():
        return left, right
    stem = left.encode()[: _LONGEST_BYTES - 2].decode(errors="ignore").strip()
    return f"{stem} 1", f"{stem} 2"
