"""This module settles what the coach calls the two sides and the two plays."""

from dataclasses import dataclass, replace

from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.side_names import BLACK, WHITE
from goldpoint.words.phrases import YOU, YOUR_OPPONENT, side_name


@dataclass(frozen=True, slots=True)
class Voice:
    """A voice holds the name to use for each side, which is `YOU` or what that side is called."""

    mover: Message
    opponent: Message
    better: Message | None = None
    worse: Message | None = None
    """These name the two plays, which otherwise go by their notation."""

    @classmethod
    def of(cls, mover: Side, listener: Side | None) -> "Voice":
        """Call the listener's side "you", and any other by its colour."""
        return cls(side_name(mover, listener), side_name(mover.opponent, listener))

    @property
    def is_heard_by_opponent(self) -> bool:
        """Tell whether the listener is the opponent, whose board is numbered from the other end."""
        return self.opponent == YOU

    @property
    def names(self) -> dict[str, Message | None]:
        """Give the values for gaps that any of the coach's sentences may have, like `{their}`."""
        return {
            "mover": self.mover,
            "opponent": self.opponent,
            "own": Message.of("side.possessive", side=self.mover),
            "their": Message.of("side.possessive", side=self.opponent),
            "better": self.better,
            "worse": self.worse,
        }

    def with_plays_swapped(self) -> "Voice":
        return replace(self, better=self.worse, worse=self.better)


TO_THE_MOVER = Voice(YOU, YOUR_OPPONENT)
BY_COLOUR = Voice(WHITE, BLACK)
"""This voice suits a board with White to play, where the listener has neither side."""
