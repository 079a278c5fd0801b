"""These limits on a match file ensure that none takes more than a few seconds to read."""

from collections import Counter
from enum import Enum, auto

from goldpoint.formats.matches.errors import MatchFileError

MEGABYTE = 1_000_000
MAX_BYTES = 20 * MEGABYTE
MAX_MEMBERS = 500
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_TEXT = 4_000_000
MAX_LINES = 100_000
MAX_ROW_LENGTH = 1_000
MAX_ROW_TEXT = 500_000
MAX_SGF_PARTS = 200_000
MAX_MATCH_LENGTH = 999
MAX_GAMES = 1_000
MAX_GAME_ENTRIES = 2_000
MAX_ENTRIES = 20_000
MAX_DOUBLES = 100
MAX_ILLEGAL_PLAYS = 200
MAX_NAME_LENGTH = 100


class Cost(Enum):
    UNPACKED_BYTES = auto()
    TEXT = auto()
    LINES = auto()
    ROW_TEXT = auto()
    SGF_PARTS = auto()
    GAMES = auto()
    ENTRIES = auto()
    ILLEGAL_PLAYS = auto()


_MOST = {
    Cost.UNPACKED_BYTES: MAX_UNPACKED_BYTES,
    Cost.TEXT: MAX_TEXT,
    Cost.LINES: MAX_LINES,
    Cost.ROW_TEXT: MAX_ROW_TEXT,
    Cost.SGF_PARTS: MAX_SGF_PARTS,
    Cost.GAMES: MAX_GAMES,
    Cost.ENTRIES: MAX_ENTRIES,
    Cost.ILLEGAL_PLAYS: MAX_ILLEGAL_PLAYS,
}


class OverBudgetError(MatchFileError):
    """The file would cost too much to read."""


class Budget:
    """A `Budget` counts what reading one file has cost so far. The members of a zip share one."""

    def __init__(self) -> None:
        self._spent = Counter[Cost]()

    def left(self, cost: Cost) -> int:
        return _MOST[cost] - self._spent[cost]

    def spend(self, cost: Cost, amount: int = 1) -> None:
        """Count work that is about to be done. Raises `OverBudgetError` if it is too much."""
        self._spent[cost] += amount
        if self.left(cost) < 0:
            raise _too_much(cost, _MOST[cost])


def _too_much(cost: Cost, limit: int) -> OverBudgetError:
    return {
        Cost.UNPACKED_BYTES: OverBudgetError("too_large.packed_part", limit=limit),
        Cost.TEXT: OverBudgetError("too_large.text", limit=limit),
        Cost.LINES: OverBudgetError("too_large.lines", limit=limit),
        Cost.ROW_TEXT: OverBudgetError("too_large.rows", limit=limit),
        Cost.SGF_PARTS: OverBudgetError("too_large.sgf_parts", limit=limit),
        Cost.GAMES: OverBudgetError("too_large.games", limit=limit),
        Cost.ENTRIES: OverBudgetError("too_large.file_entries", limit=limit),
        Cost.ILLEGAL_PLAYS: OverBudgetError("too_large.illegal_plays", limit=limit),
    }[cost]
