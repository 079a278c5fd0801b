"""These types hold what the coach has to say of a choice in a game, before it is put on a card."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from goldpoint.coach.cube_reasons.commentary import CubeComment
from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.replies import Replies
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.commentary import Comment, WordedReason
from goldpoint.coach.play_reasons.rivals import obvious
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.record import Turn
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.words.phrases import YOU, YOUR_PLAY


class Occasion(StrEnum):
    """An `Occasion` is the reason why the coach speaks."""

    HINT = "hint"
    """The coach was asked about the choice at hand."""
    ANSWER = "answer"
    """The coach was asked about an earlier choice."""
    VERDICT = "verdict"
    """A choice has just been made."""
    NUDGE = "nudge"
    """An error has just been made, and the game waits for another try."""


class ExaminedPlay(NamedTuple):
    """An `ExaminedPlay` is one play of a turn's dice, with the assessment that grades it."""

    viewed: ViewedGame
    seq: int
    side: Side
    assessment: Assessment
    verdict: Verdict
    turn: Turn | None
    """The turn is given only if this is the play that was made in it."""

    @property
    def name(self) -> Message | None:
        """Name a play that was made, such as `your play`, or return None if it was not made."""
        if not self.turn:
            return None
        mover = self.viewed.viewer.short_mention(self.side)
        return YOUR_PLAY if mover == YOU else Message.of("simple_name.theirs", side=mover)

    @property
    def had_help(self) -> bool:
        """Tell whether the play was made after a hint, or at a second try."""
        is_retry = self.turn is not None and self.turn.first_try is not None
        return is_retry or self.seq in self.viewed.game.hinted

    @property
    def was_hard_to_find(self) -> bool:
        """Tell whether habit would have chosen a mistake."""
        return obvious(self.assessment) is not None


@dataclass(frozen=True, slots=True)
class PlayAdvice:
    occasion: Occasion
    examined: ExaminedPlay
    comment: Comment | None
    """The comment is on an error, or on the play that the best one is explained against."""
    times_today: int = 0
    """The learner has broken the comment's principle this often today, up to and including this
    error. The count is 0 if no principle is counted."""

    @property
    def seq(self) -> int:
        return self.examined.seq


class Remark(NamedTuple):
    """A `Remark` is what a beginner is told of a play."""

    occasion: Occasion
    examined: ExaminedPlay
    reason: WordedReason | None = None
    worse: Verdict | None = None
    """The worse play is the one that the reason sets the best play against."""

    @property
    def seq(self) -> int:
        return self.examined.seq


class Silence(NamedTuple):
    """A `Silence` stands for a verdict that is not worth a card."""

    occasion: Occasion
    seq: int
    side: Side


class CubeAdvice(NamedTuple):
    occasion: Occasion
    viewed: ViewedGame
    seq: int
    verdict: CubeVerdict
    comment: CubeComment | None = None
    """The comment is None if the coach was not asked, and it was right just to roll."""
    times_today: int = 0
    """The count means the same as `PlayAdvice.times_today`."""


class ComparedReplies(NamedTuple):
    """This holds what each of the opponent's rolls does after a play, and after the best one."""

    occasion: Occasion
    examined: ExaminedPlay
    after_play: Replies
    after_best: Replies


Advice = PlayAdvice | Remark | Silence | CubeAdvice
