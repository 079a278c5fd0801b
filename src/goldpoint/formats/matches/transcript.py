"""What a match file says, in one shape for every format, before the rules have checked it."""

from dataclasses import dataclass, field

from goldpoint.formats.matches import limits
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.position import Position, Side


@dataclass(frozen=True, slots=True)
class CheckerEntry:
    place: str
    side: Side | None
    """None if the file leaves it to the order of play."""
    dice: tuple[int, int]
    play: str | None
    """In our notation; empty for no move, and None if the file says that it does not know."""
    boards: tuple[Position, ...] = ()
    """If the file gives the board after the play: each way of reading it, seen by the mover."""


@dataclass(frozen=True, slots=True)
class CubeEntry:
    place: str
    side: Side | None
    action: CubeAction


Entry = CheckerEntry | CubeEntry


@dataclass(frozen=True, slots=True)
class Ending:
    place: str
    winner: Side | None
    """None if the file's layout does not show it."""
    points: int | None


@dataclass(slots=True)
class GameTranscript:
    place: str
    scores: tuple[int, int] | None = None
    entries: list[Entry] = field(default_factory=list)
    ending: Ending | None = None


@dataclass(slots=True)
class Transcript:
    """Filled in by a reader, through `add_game` and `add_entry`, which hold the limits."""

    players: tuple[str, str] = ("", "")
    length: int = 0
    has_cube: bool = True
    crawford: bool = True
    jacoby: bool = False
    beavers: bool = False
    games: list[GameTranscript] = field(default_factory=list)
    _entries: int = 0

    def add_game(self, place: str) -> GameTranscript:
        self.games.append(GameTranscript(place))
        limits.check_limit(len(self.games), limits.MAX_GAMES, "games in a file", place)
        return self.games[-1]

    def add_entry(self, entry: Entry) -> None:
        entries, what = self.games[-1].entries, "rolls and cube actions"
        entries.append(entry)
        self._entries += 1
        limits.check_limit(len(entries), limits.MAX_GAME_ENTRIES, f"{what} in a game", entry.place)
        limits.check_limit(self._entries, limits.MAX_ENTRIES, f"{what} in a file", entry.place)
