"""This module reads positions in the form that lessons write them."""

from collections import Counter
from typing import Annotated, Self

from pydantic import StringConstraints, model_validator

from goldpoint.course.toml_files import TomlTable, by_the_rules
from goldpoint.rules.position import BAR, Position, opposite

_Checkers = Annotated[str, StringConstraints(pattern=r"^((bar|[0-9]+)(x[0-9]+)?( +|$))*$")]


class BoardTable(TomlTable):
    """A `BoardTable` sets up a position, and checks that it is possible."""

    white: _Checkers
    black: _Checkers

    @property
    def position(self) -> Position:
        """Read the position, as White sees it."""
        return read_board(self.white, self.black)

    @model_validator(mode="after")
    def _check_position(self) -> Self:
        by_the_rules(read_board, self.white, self.black)
        return self


def read_board(white: str, black: str) -> Position:
    """Read a position like `("bar 13x2 6", "20x2")` as White sees it. Raises `InvalidError`.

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
