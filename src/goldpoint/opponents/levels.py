"""The computer has five levels of strength, which `tools/calibrate_levels.py` measures."""

from dataclasses import dataclass

from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say


@dataclass(frozen=True, slots=True)
class Level:
    id: str
    """The level's words are under this id in the catalogue."""
    rating: float
    """The rating is the level's measured PR."""
    attention: float | None = None
    """The level notices this many plays in an average turn. With None, it searches them all."""
    alarm: float = 0.0
    """A loss of this much equity is so plain that the level looks on for something less bad."""

    @property
    def title(self) -> str:
        return say(Message(f"level.{self.id}.title"))

    @property
    def name(self) -> str:
        return say(Message(f"level.{self.id}.name"))

    @property
    def character(self) -> str:
        """Describe in one line how the level plays."""
        return say(Message(f"level.{self.id}.character"))


LEVELS = {
    1: Level("gentle", 35, 1.4, 0.35),
    2: Level("casual", 22, 2.1, 0.26),
    3: Level("steady", 11, 3.6, 0.18),
    4: Level("strong", 6, 6.0, 0.125),
    5: Level("expert", 0.5),
}
GENTLEST, STRONGEST = min(LEVELS), max(LEVELS)
