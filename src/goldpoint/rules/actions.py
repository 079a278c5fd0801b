"""What can happen in a game. A game is its start and an append-only list of these."""

from dataclasses import dataclass
from enum import StrEnum

from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import Position, Side

WIN_LEVELS = (1, 2, 3)
"""A single game, a gammon and a backgammon."""


@dataclass(frozen=True, slots=True)
class Opened:
    """One die each. After a tie they are thrown again."""

    white: int
    black: int


@dataclass(frozen=True, slots=True)
class Rolled:
    roll: Roll


@dataclass(frozen=True, slots=True)
class Moved:
    """The (origin, die) of each step, in the order played; none if there was no move."""

    moves: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class MovedIllegally:
    """A play from a recorded game that broke the rules but stood."""

    result: Position


@dataclass(frozen=True, slots=True)
class TookBack:
    """The play just made is withdrawn, and its dice are to be played again."""


class CubeAction(StrEnum):
    DOUBLE = "double"
    TAKE = "take"
    PASS = "pass"
    BEAVER = "beaver"
    RACCOON = "raccoon"
    """A beaver that the doubler at once redoubled, which only a recorded game holds."""


@dataclass(frozen=True, slots=True)
class Resigned:
    """`level` is 1 for a single game, 2 for a gammon and 3 for a backgammon."""

    side: Side
    level: int

    def __post_init__(self) -> None:
        if self.level not in WIN_LEVELS:
            raise InvalidError("invalid_action.resignation_level")


@dataclass(frozen=True, slots=True)
class Forfeited:
    """A side gives up the whole match, which only a recorded game holds."""

    side: Side


Action = Opened | Rolled | Moved | MovedIllegally | TookBack | CubeAction | Resigned | Forfeited
