"""The computer's five strengths. `tools/calibrate_levels.py` measures them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Level:
    title: str
    name: str
    character: str
    """One line on how it plays."""
    rating: float
    """Its PR, as measured."""
    attention: float | None = None
    """How many plays it notices in an average turn; None if it searches them all."""
    alarm: float = 0.0
    """A loss of equity so plain that it keeps looking until it finds something less bad."""


LEVELS = {
    1: Level("Gentle", "Clover", "Hops at the first move she sees.", 35, 1.4, 0.35),
    2: Level("Casual", "Biscuit", "Knows the basics, and dozes off now and then.", 22, 2.1, 0.26),
    3: Level("Steady", "Juniper", "A keen amateur who looks before she leaps.", 11, 3.6, 0.18),
    4: Level("Strong", "Rusty", "A sly club player. Little gets past him.", 6, 6.0, 0.125),
    5: Level("Expert", "Minerva", "Sees every move, and plays at full strength.", 0.5),
}
GENTLEST, STRONGEST = min(LEVELS), max(LEVELS)
