"""This module gives a loss of equity its grade, from best to blunder."""

from enum import StrEnum


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @classmethod
    def of(cls, loss: float) -> "Grade":
        return next((grade for grade in reversed(_FLOORS) if loss >= grade.floor), cls.BEST)

    @property
    def floor(self) -> float:
        """Return the least loss that earns this grade."""
        return _FLOORS.get(self, 0.0)

    @property
    def is_error(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)


LOSS_DIGITS = 4
_FLOORS: dict[Grade, float] = {
    Grade.GOOD: 1 / 10.0**LOSS_DIGITS,
    Grade.INACCURACY: 0.02,
    Grade.MISTAKE: 0.04,
    Grade.BLUNDER: 0.08,
}
