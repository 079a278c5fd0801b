"""Positions as lessons write them."""

from collections import Counter
from typing import Annotated, Self

from pydantic import StringConstraints, model_validator

from goldpoint.course.toml_files import TomlTable, by_the_rules
from goldpoint.rules.position import BAR, Position, opposite

_Checkers = Annotated[str, StringConstraints(pattern=r"^((bar|[0-9]+)(x[0-9]+)?( +|$))*$")]


class BoardTable(TomlTable):
    """A table that sets up a possible position."""

    white: _Checkers
    black: _Checkers

    @property
    def position(self) -> Position:
        """Seen by White."""
        return read_board(self.white, self.black)

    @model_validator(mode="after")
    def _check_position(self) -> Self:
        by_the_rules(read_board, self.white, self.black)
        return self


def read_board(white: str, black: str) -> Position:
    """`read_board("bar 13x2 6", "20x2")`, seen by White. Raises `InvalidError`.

    Both sides are in White's numbers, as on the board. Checkers that are not named are off.
    """
    theirs = {place if place == BAR else opposite(place): n for place, n in _counts(black).items()}
    return Position.of(_counts(white), theirs)


def _counts(text: str) -> Counter[int]:
    counts = Counter[int]()
    for word in text.split():
        place, _, count = word.partition("x")
        counts[BAR if place == "bar" else int(place)] += int(count or 1)
    return counts
