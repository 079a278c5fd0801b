"""What the stored rows of days, puzzles and notes may hold. A backup has them in the same form."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Annotated, Any, TypeVar

from pydantic import Field, ValidationError

from goldpoint.course.puzzles.ratings import Rating
from goldpoint.services.review.rows import Id, Microseconds, Row

LONGEST_NOTE = 500

_Day = Annotated[date, Field(ge=date(1900, 1, 1), le=date(9000, 1, 1))]
_Count = Annotated[int, Field(ge=0, le=10**6)]
_Rating = Annotated[float, Field(ge=-5000, le=10_000)]
_Doubt = Annotated[float, Field(gt=0, le=1000)]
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
    """`rating` is the learner's, with this answer counted."""

    moment: Microseconds
    day: _Day
    puzzle: Id
    is_right: bool
    puzzle_rating: _Rating
    puzzle_doubt: _Doubt


class CardNoteRow(Row):
    name: Id
    is_starred: bool = False
    note: Annotated[str, Field(pattern=r"^[^\x00]*$", max_length=LONGEST_NOTE)] = ""
    changed_at: Microseconds


def undamaged(model: type[_SomeRow], stored: Iterable[Mapping[str, Any]]) -> Iterator[_SomeRow]:
    for values in stored:
        with suppress(ValidationError):
            yield model.model_validate(values)
