"""What a match file says, in one shape for every format, before the rules have checked it."""

from dataclasses import dataclass, field

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import (
    MatchFileError,
    Place,
)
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


@dataclass(slots=True)
class GameTranscript:
    place: Place
    scores: tuple[int, int] | None = None
    entries: list[Entry] = field(default_factory=list)
    ending: Ending | None = None


@dataclass(slots=True)
class Transcript:
    """A whole file. A reader fills it through `add_game` and `add_entry`, which hold the limits."""

    players: tuple[str, str] = ("", "")
    length: int = 0
    has_cube: bool = True
    crawford: bool = True
    jacoby: bool = False
    beavers: bool = False
    games: list[GameTranscript] = field(default_factory=list)
    _entries: int = 0

    def add_game(self, place: Place) -> GameTranscript:
        self.games.append(GameTranscript(place))
        if len(self.games) > limits.MAX_GAMES:
            raise MatchFileError("too_large.games", place=place, limit=limits.MAX_GAMES)
        return self.games[-1]

    def add_entry(self, entry: Entry) -> None:
        entries, place = self.games[-1].entries, entry.place
        entries.append(entry)
        self._entries += 1
        if len(entries) > limits.MAX_GAME_ENTRIES:
            raise MatchFileError(
                "too_large.game_entries", place=place, limit=limits.MAX_GAME_ENTRIES
            )
        if self._entries > limits.MAX_ENTRIES:
            raise MatchFileError("too_large.file_entries", place=place, limit=limits.MAX_ENTRIES)
