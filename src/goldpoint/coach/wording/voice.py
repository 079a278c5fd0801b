"""How the two sides and the two plays are named. No verb has to agree with a side."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Voice:
    mover: str
    opponent: str
    better: str = ""
    worse: str = ""
    """What the two plays are called, if not by their notation."""

    @property
    def is_heard_by_opponent(self) -> bool:
        """Then the board in front of the listener is numbered from the other end."""
        return self.opponent == "you"

    @property
    def own(self) -> str:
        return _possessive(self.mover)

    @property
    def their(self) -> str:
        return _possessive(self.opponent)


def _possessive(name: str) -> str:
    return "your" if name == "you" else f"{name}'s"


TO_THE_MOVER = Voice("you", "your opponent")
