"""A `Match` is what has been read from a file and replayed through the rules."""

from dataclasses import dataclass
from datetime import date

from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.rules.side_names import BLACK, WHITE, person

SIDES = (Side.WHITE, Side.BLACK)
"""The sides are in the order of `Match.players`: a text file's left column is White."""
UNNAMED = ("White", "Black")
"""These names stand in for those that a file leaves out, in every language."""


def name_or_colour(name: str) -> Message:
    """Make the message that names a player, which is a colour if the file gave no name."""
    if name in UNNAMED:
        return WHITE if name == UNNAMED[0] else BLACK
    return person(name)


@dataclass(frozen=True, slots=True)
class MatchGame:
    """A `MatchGame` is one game of a match, replayed through the rules."""

    record: Record
    turns: int
    """The count is of checker turns, less an unplayed last roll and any marked illegal play."""
    points: int | None
    """The points are the file's figure, or None if it is impossible or the game is unfinished."""
    scored: int | None
    """The game counts for this many points. The number is None if the game is unfinished."""
    notes: tuple[Message, ...] = ()
    """The notes say where the game broke the rules, or where the file contradicts itself."""

    @property
    def winner(self) -> Side | None:
        result = self.record.game.result
        return result.winner if result else None

    @property
    def is_forfeit(self) -> bool:
        """Tell whether this game ended the match, though it could not score enough to win it."""
        result = self.record.game.result
        return result is not None and result.is_forfeit


@dataclass(frozen=True, slots=True)
class Match:
    players: tuple[str, str]
    length: int
    """The length is 0 for unlimited play."""
    games: tuple[MatchGame, ...]
    played_on: date | None = None
    file_notes: tuple[Message, ...] = ()
    """The notes say what was left out of the file, or is not read as it is written."""
    written_length: int | None = None
    """The length that the file gives is kept here if it is known to be untrue."""

    @property
    def notes(self) -> list[Message]:
        return [*(note for game in self.games for note in game.notes), *self.file_notes]
