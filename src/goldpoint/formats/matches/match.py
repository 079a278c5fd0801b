"""A match as read from a file, and how a file is refused."""

import unicodedata
from dataclasses import dataclass

from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record

SIDES = (Side.WHITE, Side.BLACK)
"""In the order of `Match.players`: a text file's left column is White."""


@dataclass(frozen=True, slots=True)
class MatchGame:
    record: Record
    turns: int
    """Checker turns, less a last roll that was never played and any marked illegal play."""
    points: int | None
    """The file's own figure; None if that is no possible score, or the game is unfinished."""
    notes: tuple[str, ...] = ()
    """Where the game broke the rules, in sentences for the player."""

    @property
    def winner(self) -> Side | None:
        result = self.record.game.result
        return result.winner if result else None


@dataclass(frozen=True, slots=True)
class Match:
    players: tuple[str, str]
    length: int
    """0 for unlimited play."""
    games: tuple[MatchGame, ...]


class MatchFileError(InvalidError):
    """A file that is damaged, foreign or past a limit. `place` is like "line 12"."""

    def __init__(self, place: str | None, cause: str, code: str = "invalid_match") -> None:
        super().__init__(code, f"{place.capitalize()}: {cause}" if place else cause)


def quoted(text: str) -> str:
    """A short piece of a file, safe to put in a one-line message."""
    return f'"{printable(text[:40])}{"..." if text[40:] else ""}"'


def printable(text: str) -> str:
    """On one line, with single spaces and no control characters."""
    text = unicodedata.normalize("NFC", text)
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())
