"""Every roll is searched by this one policy: glance at all plays, then search the close ones."""

import math
from collections.abc import Iterable, Mapping
from functools import partial

from goldpoint.coach.grading.assessment import (
    ADVICE_DEPTH,
    DEEPEST,
    FIRST_DEPTH,
    Assessment,
    ScoredPlay,
    rounded,
)
from goldpoint.coach.grading.book import book_plays, follows_book
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.engine.protocol import GLANCE, Chances, Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import HOME, OFF, Position
from goldpoint.rules.stakes import NO_CUBE, Stakes

Scores = Mapping[Position, Chances]

_TIE = 0.001
"""Differences of equity smaller than this are the engine's noise."""
_SHORTLIST_SIZE, _SHORTLIST_MARGIN = 8, 0.12
_ALWAYS_SEARCHED = 4
_FINAL_SIZE, _FINAL_MARGIN = 3, 0.025


def analyse(
    position: Position,
    roll: Roll,
    evaluator: Evaluator,
    stakes: Stakes = NO_CUBE,
    depth: int = ADVICE_DEPTH,
) -> Assessment:
    """Find the advised play: the book's in the starting position, else the engine's.

    It is not told what was played, so a hint, a verdict and a review cannot differ.
    """
    legal = legal_plays(position, roll) or [Play((), position)]
    plays = {play.result: play for play in legal}
    book = book_plays(position, roll)
    score = partial(_scores, evaluator, stakes)
    glance = score(plays, GLANCE)
    shortlist = {*leaders(glance, _SHORTLIST_SIZE, _SHORTLIST_MARGIN), pick(glance), *book}
    shortlist.update(leaders(glance, _ALWAYS_SEARCHED))
    depth_reached = FIRST_DEPTH
    searches = {FIRST_DEPTH: score(shortlist, FIRST_DEPTH)}
    is_decision = _spread(searches[FIRST_DEPTH]) >= _TIE
    if not is_decision and len(shortlist) < len(plays):
        worst = leaders(glance, len(plays))[-1]
        is_decision = _spread(score([*shortlist, worst], FIRST_DEPTH)) >= _TIE
    opening = list(book)[:1] if follows_book(position, stakes) else []
    # In a race the network and the tables are so near the truth that only `DEEPEST` looks ahead.
    is_searched = is_decision and (position.has_contact or depth == DEEPEST)
    while is_searched and depth_reached < depth:
        latest = searches[depth_reached]
        finalists = {*leaders(latest, _FINAL_SIZE, _FINAL_MARGIN), pick(latest), *opening}
        if len(finalists) < 2:
            break
        depth_reached += 1
        searches[depth_reached] = score(finalists, depth_reached)
    best = opening[0] if opening else pick(searches[depth_reached])
    # A deeper score takes the place of a shallower one.
    deepest = {
        result: ScoredPlay(plays[result], chances, each)
        for each, scores in searches.items()
        for result, chances in scores.items()
    }
    yardsticks = {each: scores[best] for each, scores in searches.items()}
    return Assessment(position, roll, stakes, plays[best], deepest, yardsticks, is_decision)


def compare(
    position: Position, roll: Roll, best: Play, play: Play, stakes: Stakes, evaluator: Evaluator
) -> Verdict:
    """Score a play beside another that is known to be the best, both a roll ahead."""
    scores = evaluator.evaluate([play.result, best.result], ADVICE_DEPTH, stakes)
    return Verdict(
        position, roll, play, best, scores[0], scores[1], True, None, stakes, ADVICE_DEPTH
    )


def _scores(
    evaluator: Evaluator,
    stakes: Stakes,
    results: Iterable[Position],
    depth: int,
) -> dict[Position, Chances]:
    distinct = sorted(set(results))
    found = evaluator.evaluate(distinct, depth, stakes)
    # A glance is never stored, and has hundreds of plays.
    return dict(zip(distinct, found if depth == GLANCE else map(rounded, found), strict=True))


def leaders(scores: Scores, most: int, margin: float = math.inf) -> list[Position]:
    """List the best few results that are within a margin of the first."""
    ranked = sorted(scores, key=lambda result: -scores[result].equity)
    floor = scores[ranked[0]].equity - margin
    return [result for result in ranked[:most] if scores[result].equity >= floor]


def _spread(scores: Scores) -> float:
    equities = [chances.equity for chances in scores.values()]
    return max(equities) - min(equities)


def pick(scores: Scores) -> Position:
    """Pick the best result, breaking near-ties as a person would: finish, bear off, get home."""

    def progress(result: Position) -> tuple[int, int, int, int, float]:
        quarters = sum((point + 5) // 6 * count for point, count in enumerate(result.own))
        outside = sum(pips * count for pips, count in enumerate(result.own[HOME[-1] :]))
        return result.points_won, result.own[OFF], -quarters, -outside, scores[result].equity

    return max(leaders(scores, len(scores), _TIE), key=progress)
