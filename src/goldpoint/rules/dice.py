"""This module defines a roll of two dice, and lists the 21 different rolls."""

import re
import unicodedata
from dataclasses import dataclass

from goldpoint.rules.errors import InvalidError

FACES = range(1, 7)
_LONGEST_TEXT = 200


@dataclass(frozen=True, slots=True, order=True)
class Roll:
    """A `Roll` is two dice, the larger first. Build one from dice in any order with `of`."""

    high: int
    low: int

    def __post_init__(self) -> None:
        if not 1 <= self.low <= self.high <= 6:
            raise _not_a_roll()

    @classmethod
    def of(cls, first: int, second: int) -> "Roll":
        return cls(max(first, second), min(first, second))

    @classmethod
    def parse(cls, text: str) -> "Roll":
        """Read `31`, `1-3`, `3 1` and the like. Raises `InvalidError`."""
        if len(text) <= _LONGEST_TEXT:
            text = unicodedata.normalize("NFKC", text)
        if len(text) > _LONGEST_TEXT:
            raise _not_a_roll()
        found = re.fullmatch(r"\W*([0-9])(?:\W*|x)([0-9])\W*", text)
        if not found:
            raise _not_a_roll()
        return cls.of(int(found[1]), int(found[2]))

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def dice(self) -> tuple[int, ...]:
        """List the dice to be played, of which a double gives four."""
        return (self.high,) * 4 if self.is_double else (self.high, self.low)

    @property
    def ways(self) -> int:
        """Count how many of the 36 throws give this roll."""
        return 1 if self.is_double else 2


def _not_a_roll() -> InvalidError:
    return InvalidError("invalid_roll.not_two_dice")


ROLLS = tuple(Roll(high, low) for high in FACES for low in range(1, high + 1))
