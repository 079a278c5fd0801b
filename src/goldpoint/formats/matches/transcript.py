"""A transcript is what a match file says, in one shape for every format, not yet checked."""

from dataclasses import dataclass, field
from datetime import date

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import (
    MatchFileError,
    Place,
)
from goldpoint.formats.matches.limits import Budget, Cost
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.position import START, Position, Side
from goldpoint.rules.stakes import Cube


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
    value: int | None = None
    """What the file says that a double turns the cube to."""


Entry = CheckerEntry | CubeEntry


@dataclass(frozen=True, slots=True)
class Ending:
    place: Place
    winner: Side | None
    """None if the file's layout does not show it."""
    points: int | None
    ends_match: bool = False
    """Whether the file says that the match is won, or resigned."""


@dataclass(frozen=True, slots=True)
class SetUp:
    """A `SetUp` is a board and cube from which a game begins."""

    board: Position
    """Seen by White."""
    cube: Cube = field(default_factory=Cube)
    turn: Side | None = None
    """None if the file leaves it to the first play."""
    roll: Roll | None = None
    """Dice that were set with the board, so that there was no chance to double first."""


@dataclass(slots=True)
class GameTranscript:
    place: Place
    scores: tuple[int, int] | None = None
    cube: Cube = field(default_factory=Cube)
    """This is the cube before the first play, such as after automatic doubles."""
    set_ups: list[SetUp] = field(default_factory=list)
    """If the file sets a board up: each way of reading that, the likeliest first."""
    may_be_crawford: bool = True
    """False if the file says that this is not the Crawford game."""
    entries: list[Entry] = field(default_factory=list)
    ending: Ending | None = None


@dataclass(slots=True)
class Transcript:
    """A `Transcript` holds a whole file. Its `add_game` and `add_entry` enforce the limits."""

    budget: Budget
    players: tuple[str, str] = ("", "")
    length: int = 0
    has_cube: bool = True
    crawford: bool = True
    jacoby: bool = False
    beavers: bool = False
    games: list[GameTranscript] = field(default_factory=list)
    played_on: date | None = None
    board: Position = START
    """A game begins on this board unless it has a set-up."""
    written_length: int | None = None
    """The length that the file gives, if that is known to be untrue."""
    notes: list[Message] = field(default_factory=list)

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
