"""These classes hold, as data, what the coach has to say about a choice with the cube."""

from dataclasses import dataclass, replace

from goldpoint.rules.game import Game
from goldpoint.rules.messages import Message


@dataclass(frozen=True, slots=True)
class CubeReason:
    concept: str
    """The concept is a stable name for what the reason is about."""
    message: Message
    principle: str | None = None
    """This is a key of `CUBE_PRINCIPLES`, or None if the reason only gives figures."""
    ranked_as: str | None = None
    """The ranker knows a reworded reason by this, the key of its usual sentence."""

    def reworded(self, message: Message) -> "CubeReason":
        """Give the reason a sentence that suits the decision better, without changing its rank."""
        return replace(self, message=message, ranked_as=self.ranked_as or self.message.key)


@dataclass(frozen=True, slots=True)
class CubeWhatIf:
    """A `CubeWhatIf` is a twin of the game, in which one change makes another choice right."""

    message: Message
    game: Game
    points: tuple[int, ...]
    """These points, from 1 to 24, differ, as the side that may double numbers them."""


@dataclass(frozen=True, slots=True)
class CubeExplanation:
    principle: str
    """This is a key of `CUBE_PRINCIPLES`."""
    reasons: tuple[CubeReason, ...]
    """There are one to three reasons, the main one first."""
    what_if: CubeWhatIf | None
    answer_reasons: tuple[CubeReason, ...]
    """These say why a double should be taken or passed, whichever side is choosing."""
    answer_heading: Message | None
    """This heads `answer_reasons` beside a choice of doubling. It is None if they add nothing."""
    maxim: Message | None = None
    """This replaces the principle's maxim, at a score where that maxim's figures do not hold."""
