"""A review's graph and moments, and the chart of progress."""

from typing import NamedTuple

from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.review import Decision, GameReview
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.viewer import Viewer
from goldpoint.services.review.history import Trend
from goldpoint.services.review.reviews import ReviewStatus
from goldpoint.web.board.pictures import picture
from goldpoint.web.board.wire import Diagram
from goldpoint.web.review import wire

MOMENTS = 3
_JOKER = 0.25
"""A roll that is this much better or worse than the average is marked."""


class Spot(NamedTuple):
    """In percent of the chart, from its bottom left."""

    x: float
    y: float
    label: str = ""
    href: str = ""
    kind: str = ""


class Moment(NamedTuple):
    decision: Decision
    title: str
    diagram: Diagram


def progress_view(status: ReviewStatus) -> wire.ReviewProgress:
    job = status.job
    return wire.ReviewProgress(
        share=job.progress if job else 0,
        is_done=status.review is not None,
        is_set_aside=job is not None and job.is_set_aside,
    )


def chances_graph(game: SeatedGame, review: GameReview) -> tuple[list[Spot], list[Spot]]:
    """White's winning chances after each turn, and the marks for mistakes and for luck."""
    turns = game.record.turns
    line, marks = [], []
    mistakes = [decision for decision in review.decisions if decision.is_mistake]
    for number, turn in enumerate(turns, 1):
        wins = game.verdicts[turn.seq].chances.win
        spot = Spot(
            100 * number / len(turns), 100 * (wins if turn.side is Side.WHITE else 1 - wins)
        )
        line.append(spot)
        who, href = turn.side.title(), f"/games/{game.id}#turn-{turn.seq}"
        earlier = turns[number - 2].seq if number > 1 else -1
        # A game may end on a choice with the cube, which no turn follows.
        latest = turn.seq if number < len(turns) else game.record.seq
        for decision in (each for each in mistakes if earlier < each.seq <= latest):
            what = "the cube" if isinstance(decision.verdict, CubeVerdict) else f"{turn.roll}"
            label = f"{decision.side.title()}'s {decision.verdict.grade} with {what}, turn {number}"
            marks.append(spot._replace(label=label, href=href, kind=f"error {decision.side}"))
        if abs(luck := review.luck[turn.seq]) >= _JOKER:
            label = f"{who}'s {'lucky' if luck > 0 else 'unlucky'} {turn.roll}, turn {number}"
            label += f": {format_play(turn.play.steps)}"
            helped = turn.side if luck > 0 else turn.side.opponent
            marks.append(spot._replace(label=label, href=href, kind=f"luck {helped}"))
    return [Spot(0, line[0].y if game.record.start.roll else 50), *line] if line else [], marks


def moments(viewer: Viewer, review: GameReview) -> list[Moment]:
    """The learner's costliest errors, in the order that they happened."""
    own = [
        decision
        for decision in review.decisions
        if decision.verdict.grade.is_error and viewer.holds(decision.side)
    ]
    worst = sorted(own, key=lambda decision: -decision.loss)[:MOMENTS]
    return [_moment(decision) for decision in sorted(worst, key=lambda decision: decision.seq)]


def _moment(decision: Decision) -> Moment:
    verdict = decision.verdict
    if isinstance(verdict, CubeVerdict):
        position, roll = verdict.game.seen_by(decision.side), None
        title = "Take or pass?" if verdict.is_answer else "Double?"
    else:
        position, roll, title = verdict.position, verdict.roll, f"{verdict.roll} to play"
    drawn = picture(position, roll, Play((), position), Side.WHITE, Side.WHITE, "")
    return Moment(decision, title, Diagram(picture=drawn, marks=[], badges={}))


def rating_chart(trend: Trend) -> tuple[list[Spot], int]:
    """Each game's PR, with better play higher, and the PR at the foot of the chart."""
    ratings = [(game, game.tally.rating or 0) for game in trend.games if game.tally]
    worst = 10 * (int(max((rating for _, rating in ratings), default=0)) // 10 + 1)
    spots = [
        Spot(
            100 * (index + 0.5) / len(ratings),
            100 * (1 - rating / worst),
            f"PR {rating:.0f} on {game.played_at.day} {game.played_at:%b}",
            f"/games/{game.id}/review",
            "game",
        )
        for index, (game, rating) in enumerate(ratings)
    ]
    return spots, worst
