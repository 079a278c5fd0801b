"""What a match file says, in one shape for every format, before the rules have checked it."""

from dataclasses import dataclass, field
from datetime import date

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import (
    MatchFileError,
    Place,
)
from goldpoint.formats.matches.limits import Budget, Cost
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.position import Position, Side


@dataclass(frozen=True, slots=True)
class CheckerEntry:
    place: Place
    side: Side | None
    """None if the file leaves it to the order of play."""
    dice: tuple[int, int]
    play: str | None
    """In our notation; empty for no move, and None if the file says that it does not know."""
    boards: tuple[Position, ...] = ()
    """If the file gives the board after the play: each way of reading it, seen by the mover."""
    fault: MatchFileError | None = None
    """Why it cannot be read, if it is mistyped."""


@dataclass(frozen=True, slots=True)
class CubeEntry:
    place: Place
    side: Side | None
    action: CubeAction


Entry = CheckerEntry | CubeEntry


@dataclass(frozen=True, slots=True)
class Ending:
    place: Place
    winner: Side | None
    """None if the file's layout does not show it."""
    points: int | None
    ends_match: bool = False
    """Whether the file adds "and the match"."""


@dataclass(slots=True)
class GameTranscript:
    place: Place
    scores: tuple[int, int] | None = None
    cube: int = 1
    """Where automatic doubles left the cube."""
    entries: list[Entry] = field(default_factory=list)
    ending: Ending | None = None


@dataclass(slots=True)
class Transcript:
    """A whole file. A reader fills it through `add_game` and `add_entry`, which hold the limits."""

    budget: Budget
    players: tuple[str, str] = ("", "")
    length: int = 0
    has_cube: bool = True
    crawford: bool = True
    jacoby: bool = False
    beavers: bool = False
    games: list[GameTranscript] = field(default_factory=list)
    played_on: date | None = None

    def add_game(self, place: Place) -> GameTranscript:
        self.budget.spend(Cost.GAMES)
        self.games.append(GameTranscript(place))
        return self.games[-1]

    def add_entry(self, entry: Entry) -> None:
        entries, place = self.games[-1].entries, entry.place
        entries.append(entry)
        self.budget.spend(Cost.ENTRIES)
        if len(entries) > limits.MAX_GAME_ENTRIES:
            raise MatchFileError(
                "too_large.game_entries", place=place, limit=limits.MAX_GAME_ENTRIES
            )
