"""Players' names on the score line of a text transcript."""

import re

from goldpoint.formats.text import printable

_LONGEST_BYTES = 31
"""GNU Backgammon's limit."""


def plain_name(name: str) -> str:
    """Without what would end the name early, or make its line a comment or a row."""
    name = printable(re.sub(r"[:;,#()\[\]\"]", " ", name))
    return name.encode()[:_LONGEST_BYTES].decode(errors="ignore").strip() or "Player"


def plain_names(players: tuple[str, str]) -> tuple[str, str]:
    """Two names that differ, as other programs need them to."""
    left, right = map(plain_name, players)
    if left.casefold() != right.casefold():
        return left, right
    stem = left.encode()[: _LONGEST_BYTES - 2].decode(errors="ignore").strip()
    return f"{stem} 1", f"{stem} 2"
