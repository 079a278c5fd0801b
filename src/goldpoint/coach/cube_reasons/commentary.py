"""This module puts into words all that the coach has to say about a choice with the cube."""

from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.coach.cube_reasons import CubeExplanation, CubeReason
from goldpoint.coach.wording.ideas import Teaching, teaching
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.game import Game
from goldpoint.words.catalogue import say


class WordedCubeReason(NamedTuple):
    concept: str
    text: str
    principle: str | None = None
    """This is the id of the reason's principle, or None if the reason only gives figures."""


class WordedCubeWhatIf(NamedTuple):
    text: str
    game: Game
    points: tuple[int, ...]
    """These points differ, as the side that may double numbers them."""


@dataclass(frozen=True, slots=True)
class CubeComment:
    principle: Teaching
    reasons: tuple[WordedCubeReason, ...]
    """There are one to three reasons, the main one first."""
    what_if: WordedCubeWhatIf | None
    answer_reasons: tuple[WordedCubeReason, ...]
    """These say why a double should be taken or passed, whichever side is choosing."""
    answer_heading: str | None
    """This heads `answer_reasons` beside a choice of doubling. It is None if they add nothing."""

    @property
    def sentences(self) -> list[str]:
        """List the main reason, the maxim, and then the other reasons."""
        main, *others = (reason.text for reason in self.reasons)
        return [main, self.principle.maxim, *others]


def cube_comment(explanation: CubeExplanation, voice: Voice) -> CubeComment:
    """Put an explanation into words. `Voice.mover` is the side that may double."""
    names, twin, heading = voice.names, explanation.what_if, explanation.answer_heading

    def worded(reasons: tuple[CubeReason, ...]) -> tuple[WordedCubeReason, ...]:
        return tuple(
            WordedCubeReason(each.concept, say(each.message, names), each.principle)
            for each in reasons
        )

    principle = teaching(explanation.principle)
    return CubeComment(
        principle._replace(maxim=say(explanation.maxim)) if explanation.maxim else principle,
        worded(explanation.reasons),
        WordedCubeWhatIf(say(twin.message, names), twin.game, twin.points) if twin else None,
        worded(explanation.answer_reasons),
        say(heading, names) if heading else None,
    )
