"""These errors refuse a match file, and name the place in it that is at fault."""

from collections.abc import Iterator
from contextlib import contextmanager

from goldpoint.formats.ids.gnubg import format_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.formats.text import printable
from goldpoint.rules.errors import InputError, InvalidError
from goldpoint.rules.game import Game
from goldpoint.rules.messages import Message

Place = Message
"""A place is a line of a text file, or a record of a binary one."""

_LONGEST_EXCERPT = 40


class MatchFileError(InvalidError):
    """The file is damaged, foreign or past a limit."""


class NoGameError(MatchFileError):
    """The file holds no game, so it is of some other kind."""


class PositionFileError(MatchFileError):
    """The file holds one position and no match."""

    @staticmethod
    def of(game: Game) -> "PositionFileError":
        xgid, gnubg_id = format_xgid(game), format_id(game)
        return PositionFileError("invalid_match.position", xgid=xgid, gnubg_id=gnubg_id)

    @property
    def xgid(self) -> str:
        return str(self.message.arguments["xgid"])


def line_place(number: int) -> Place:
    return Message.of("place_in_file.line", number=number)


def record_place(number: int) -> Place:
    return Message.of("place_in_file.record", number=number)


@contextmanager
def located(place: Place) -> Iterator[None]:
    """Turn a refusal by the rules into a `MatchFileError` that names the place."""
    try:
        yield
    except MatchFileError:
        raise
    except InputError as error:
        raise MatchFileError(
            "invalid_match.against_the_rules", place=place, cause=error.message
        ) from error


def excerpt(text: str) -> str:
    """Cut text from a file down to a short piece that is safe in a one-line message."""
    start = printable(text[:_LONGEST_EXCERPT])
    return f"{start}..." if len(text) > _LONGEST_EXCERPT else start
