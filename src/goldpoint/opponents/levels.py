"""The computer has five levels of strength, which `tools/calibrate_levels.py` measures."""

from dataclasses import dataclass

from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say


@dataclass(frozen=True, slots=True)
class Level:
    id: str
    """Its words are under this name in the catalogue."""
    rating: float
    """Its PR, as measured."""
    attention: float | None = None
    """How many plays it notices in an average turn; None if it searches them all."""
    alarm: float = 0.0
    """A loss of equity so plain that it keeps looking until it finds something less bad."""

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
