"""This module shows a review's progress and its costliest moments."""

from collections import Counter
from typing import NamedTuple

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.reviews.review import Decision, GameReview
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.services.play.viewer import Viewer
from goldpoint.services.review.reviews import ReviewStatus
from goldpoint.web.board.pictures import past_cube, still_picture
from goldpoint.web.board.wire import Diagram
from goldpoint.web.review import wire
from goldpoint.words.catalogue import say

MOMENTS = 3


class KeyDecision(NamedTuple):
    decision: Decision
    title: str
    diagram: Diagram


def progress_view(status: ReviewStatus) -> wire.ReviewProgress:
    job = status.job
    return wire.ReviewProgress(
        share=job.progress if job else 0,
        is_done=status.is_ready,
        is_set_aside=job is not None and job.is_set_aside,
    )


def helped_mistakes(review: GameReview) -> Counter[Side]:
    """Count each side's mistakes that were made with help, which are marked but not scored."""
    return Counter(each.side for each in review.decisions if each.had_help and each.is_mistake)


def moments(viewer: Viewer, review: GameReview) -> list[KeyDecision]:
    """Pick the learner's costliest errors, and list them in the order that they happened."""
    own = [
        decision
        for decision in review.decisions
        if decision.verdict.grade.is_error and viewer.holds(decision.side)
    ]
    worst = sorted(own, key=lambda decision: -decision.loss)[:MOMENTS]
    return [_moment(decision) for decision in sorted(worst, key=lambda decision: decision.seq)]


def _moment(decision: Decision) -> KeyDecision:
    verdict = decision.verdict
    if isinstance(verdict, CubeVerdict):
        position, roll = verdict.game.seen_by(decision.side), None
        cube = past_cube(verdict.game.stakes.seen_by(decision.side).cube, verdict.is_answer)
        title = Message.of("moment.answer") if verdict.is_answer else Message.of("moment.double")
    else:
        position, roll = verdict.position, verdict.roll
        cube = past_cube(verdict.stakes.cube)
        title = Message.of("moment.play", roll=roll)
    drawn = still_picture(position, roll, Side.WHITE, Side.WHITE)
    return KeyDecision(decision, say(title), Diagram(picture=drawn, marks=[], badges={}, cube=cube))
