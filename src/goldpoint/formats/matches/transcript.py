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
    """The side is None if the file leaves it to the order of play."""
    dice: tuple[int, int]
    play: str | None
    """The play is in our notation. It is empty for no move, and None if the file says that it does
    not know the play."""
    boards: tuple[Position, ...] = ()
    """If the file gives the board after the play, each reading of it is here, seen by the mover."""
    fault: MatchFileError | None = None
    """The fault says why a mistyped entry cannot be read."""


@dataclass(frozen=True, slots=True)
class CubeEntry:
    place: Place
    side: Side | None
    action: CubeAction
    value: int | None = None
    """The value is what the file says that a double turns the cube to."""


Entry = CheckerEntry | CubeEntry


@dataclass(frozen=True, slots=True)
class Ending:
    place: Place
    winner: Side | None
    """The winner is None if the file's layout does not show who won."""
    points: int | None
    ends_match: bool = False
    """The ending ends the match if the file says that the match is won or resigned."""


@dataclass(frozen=True, slots=True)
class SetUp:
    """A `SetUp` is a board and cube from which a game begins."""

    board: Position
    """The board is seen by White."""
    cube: Cube = field(default_factory=Cube)
    turn: Side | None = None
    """The turn is None if the file leaves it to the first play."""
    roll: Roll | None = None
    """A roll that was set with the board leaves no chance to double first."""


@dataclass(slots=True)
class GameTranscript:
    place: Place
    scores: tuple[int, int] | None = None
    cube: Cube = field(default_factory=Cube)
    """The cube is as it stands before the first play, such as after automatic doubles."""
    set_ups: list[SetUp] = field(default_factory=list)
    """If the file sets a board up, each way of reading it is listed, the likeliest first."""
    may_be_crawford: bool = True
    """The flag is false if the file says that this is not the Crawford game."""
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
    """The length that the file gives is kept here if it is known to be untrue."""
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
