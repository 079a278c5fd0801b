"""Actions are what happens in a game. A game is its start and an append-only list of them."""

from dataclasses import dataclass
from enum import StrEnum

from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import Position, Side

WIN_LEVELS = (1, 2, 3)
"""The levels are a single game, a gammon and a backgammon."""


@dataclass(frozen=True, slots=True)
class Opened:
    """Each side threw one die to open the game. After a tie they throw again."""

    white: int
    black: int


@dataclass(frozen=True, slots=True)
class Rolled:
    roll: Roll


@dataclass(frozen=True, slots=True)
class Moved:
    """A side played its roll. `moves` holds each step's (origin, die) in order, if any."""

    moves: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class MovedIllegally:
    """A side in a recorded game made a play that broke the rules but stood."""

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
    """A raccoon is a beaver that the doubler at once redoubled. Only a recorded game holds one."""


@dataclass(frozen=True, slots=True)
class Resigned:
    """A side resigned. `level` is 1 for a single game, 2 for a gammon and 3 for a backgammon."""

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
