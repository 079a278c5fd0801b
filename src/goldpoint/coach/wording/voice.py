"""How the two sides and the two plays are named. No verb has to agree with a side."""

from dataclasses import dataclass, replace

from goldpoint.words.phrases import capitalised

_NAMES = ("mover", "opponent", "own", "their", "better", "worse")
LISTENER = "you"
"""Stands for the side of whoever is being spoken to."""


@dataclass(frozen=True, slots=True)
class Voice:
    """The names to use for the sides: each is `LISTENER`, or what that side is called."""

    mover: str
    opponent: str
    better: str = ""
    worse: str = ""
    """What the two plays are called, if not by their notation."""

    @property
    def is_heard_by_opponent(self) -> bool:
        """Then the board in front of the listener is numbered from the other end."""
        return self.opponent == LISTENER

    @property
    def own(self) -> str:
        return _possessive(self.mover)

    @property
    def their(self) -> str:
        return _possessive(self.opponent)

    @property
    def names(self) -> dict[str, str]:
        """What fills the gaps that any of the coach's sentences may have, like `{Their}`."""
        names = {name: getattr(self, name) for name in _NAMES}
        return names | {name.title(): capitalised(text) for name, text in names.items()}

    def with_plays_swapped(self) -> "Voice":
        return replace(self, better=self.worse, worse=self.better)


def _possessive(name: str) -> str:
    return "your" if name == LISTENER else f"{name}'s"


TO_THE_MOVER = Voice(LISTENER, "your opponent")
