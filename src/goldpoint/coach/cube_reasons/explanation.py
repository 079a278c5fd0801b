"""What the coach has to say about a choice with the cube."""

from dataclasses import dataclass, replace

from goldpoint.rules.game import Game
from goldpoint.rules.messages import Message


@dataclass(frozen=True, slots=True)
class CubeReason:
    concept: str
    """A stable name for what the reason is about."""
    message: Message
    principle: str | None = None
    """A key of `CUBE_PRINCIPLES`, unless the reason only gives figures."""
    ranked_as: str | None = None
    """The key of the usual sentence, by which the ranker knows a reason that is reworded."""

    def reworded(self, message: Message) -> "CubeReason":
        """The same reason, of the same rank, in a sentence that suits the decision better."""
        return replace(self, message=message, ranked_as=self.ranked_as or self.message.key)


@dataclass(frozen=True, slots=True)
class CubeWhatIf:
    """A twin of the game, with one change, in which the right choice is another."""

    message: Message
    game: Game
    points: tuple[int, ...]
    """The points from 1 to 24 that differ, as the side that may double numbers them."""


@dataclass(frozen=True, slots=True)
class CubeExplanation:
    principle: str
    """A key of `CUBE_PRINCIPLES`."""
    reasons: tuple[CubeReason, ...]
    """One to three, the main one first."""
    what_if: CubeWhatIf | None
    answer_reasons: tuple[CubeReason, ...]
    """Why a double should be taken or passed, whichever side is choosing."""
    answer_heading: Message | None
    """What those are called beside a choice of doubling. None where they would add nothing."""
    maxim: Message | None = None
    """What replaces the principle's maxim, at a score where its figures do not hold."""
