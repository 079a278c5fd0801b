"""The computer's five strengths. `tools/calibrate_levels.py` measures them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Level:
    title: str
    blurb: str
    rating: float
    """Its PR, as measured."""
    attention: float | None = None
    """How many plays it notices in an average turn; None if it searches them all."""
    alarm: float = 0.0
    """A loss of equity so plain that it keeps looking until it finds something less bad."""


LEVELS = {
    1: Level("Gentle", "for your first games", 35, 1.4, 0.35),
    2: Level("Casual", "knows the basics", 22, 2.1, 0.26),
    3: Level("Steady", "a keen amateur", 11, 3.6, 0.18),
    4: Level("Strong", "a good club player", 6, 6.0, 0.125),
    5: Level("Expert", "full strength", 0.5),
}
GENTLEST, STRONGEST = min(LEVELS), max(LEVELS)
