"""These models say what the rows of days, puzzles and notes may hold, stored or in a backup."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Annotated, Any, TypeVar

from pydantic import Field, ValidationError

from goldpoint.coach.reviews.tendencies import Tendency
from goldpoint.course.puzzles.ratings import Rating
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import Side
from goldpoint.services.analysis.findings import MOST_EQUITY, ROUNDING
from goldpoint.services.review.rows import MOST_ACTIONS, Id, Microseconds, Row

LONGEST_NOTE = 500
LONGEST_JOINED_NOTE = 20 * LONGEST_NOTE
"""Notes that are joined may be longer than one that is typed, so that neither is cut."""

_Day = Annotated[date, Field(ge=date(1900, 1, 1), le=date(9000, 1, 1))]
_Count = Annotated[int, Field(ge=0, le=10**6)]
_Rating = Annotated[float, Field(ge=-5000, le=10_000)]
_Doubt = Annotated[float, Field(gt=0, le=1000)]
_Loss = Annotated[float, Field(ge=-ROUNDING, le=2 * MOST_EQUITY)]
Note = Annotated[str, Field(pattern=r"^[^\x00]*$", max_length=LONGEST_JOINED_NOTE)]
_SomeRow = TypeVar("_SomeRow", bound=Row)


class DayRow(Row):
    day: _Day
    cards: _Count = 0
    puzzles: _Count = 0
    lessons: _Count = 0
    games: _Count = 0


class RatingRow(Row):
    rating: _Rating
    doubt: _Doubt

    @property
    def rated(self) -> Rating:
        return Rating(self.rating, self.doubt)


class PuzzleAttemptRow(RatingRow):
    """This row is one answer to a puzzle. `rating` is the learner's, with this answer counted."""

    moment: Microseconds
    day: _Day
    puzzle: Id
    is_right: bool
    puzzle_rating: _Rating
    puzzle_doubt: _Doubt


class CardNoteRow(Row):
    """This row is a card's star and note.

    Each has the time of its last change, or 0 if there was none.
    """

    name: Id
    is_starred: bool = False
    starred_at: Microseconds
    note: Note = ""
    noted_at: Microseconds


class TrainedLeakRow(Row):
    tendency: Tendency
    began_at: Annotated[int, Field(ge=0, lt=2**57)]


class CubeEstimateRow(Row):
    """This row is one answer in the cube school's drill.

    The chances are wins in 100 for the side that may double.
    """

    puzzle: Id
    estimate: Annotated[int, Field(ge=0, le=100)]
    truth: Annotated[float, Field(ge=0, le=100)]
    doubles: bool
    takes: bool
    is_double_right: bool
    is_take_right: bool
    moment: Microseconds


class GuessRow(Row):
    """This row is one choice in Guess the move.

    Its `game` is an id, or the kind of one of the Expert's games.
    """

    game: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,64}$")]
    side: Side
    seq: Annotated[int, Field(ge=0, le=MOST_ACTIONS)]
    loss: _Loss
    players_loss: _Loss


def tidied_note(note: str, replaced: str = "") -> str:
    """Tidy a note to one kind of line break and no NUL. Raises `InvalidError` if it is too long.

    A merge can join notes into a longer one than may be typed, and an edit may keep that length.
    """
    tidy = "\n".join(note.replace("\0", "").strip().splitlines())
    if len(tidy) > (most := max(LONGEST_NOTE, len(replaced))):
        raise InvalidError("invalid_request.long_note", most=most)
    return tidy


def undamaged(model: type[_SomeRow], stored: Iterable[Mapping[str, Any]]) -> Iterator[_SomeRow]:
    for values in stored:
        with suppress(ValidationError):
            yield model.model_validate(values)
