"""Ranking the plays of one roll: a glance at all of them, a search of the close ones."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

from goldpoint.coach.book import BookEntry, book_plays
from goldpoint.coach.grades import LOSS_DIGITS, Grade
from goldpoint.engine.protocol import GLANCE, Chances, Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import HOME, OFF, START, Position
from goldpoint.rules.stakes import NO_CUBE, Stakes

Scores = Mapping[Position, Chances]

_TIE = 0.001
"""Differences of equity smaller than this are the engine's noise."""
_SHORTLIST_SIZE, _SHORTLIST_MARGIN = 8, 0.12
_ALWAYS_SEARCHED = 4
_FINAL_SIZE, _FINAL_MARGIN = 3, 0.025
_SOUND = 0.01
ADVICE_DEPTH, DEEPEST = 2, 3
"""One roll ahead, and two."""


@dataclass(frozen=True)
class Verdict:
    """One play beside the advised one, both scored at the same depth."""

    position: Position
    roll: Roll
    play: Play
    best: Play
    chances: Chances
    best_chances: Chances
    is_decision: bool
    """False if the play was forced or nothing mattered."""
    book: BookEntry | None
    """The book's entry for `best`."""
    stakes: Stakes
    depth: int

    @cached_property
    def loss(self) -> float:
        return round(self.best_chances.equity - self.chances.equity, LOSS_DIGITS)

    @cached_property
    def grade(self) -> Grade:
        return Grade.of(self.loss)


@dataclass(frozen=True, slots=True)
class Analysis:
    position: Position
    roll: Roll
    plays: Mapping[Position, Play]
    """Every legal play by its result; one without steps if there is no move."""
    searches: tuple[Scores, ...]
    """Scores from depth 1 on, each for some of the plays in the one before."""
    best: Play
    is_decision: bool
    book: Mapping[Position, BookEntry]
    stakes: Stakes
    """Seen by the mover."""

    def judge(self, play: Play, evaluator: Evaluator) -> Verdict:
        """Grade any legal play, searching it now if it was too poor to be searched before."""
        if play.result in self.searches[0]:
            return self._verdict(play)
        late = _scores(evaluator, self.stakes, [play.result], 1)
        widened = ({**self.searches[0], **late}, *self.searches[1:])
        return replace(self, searches=widened)._verdict(play)

    def ranking(self) -> list[Verdict]:
        """The searched plays, the advised one first; empty if there is no move."""
        plays = [self.plays[result] for result in self.searches[0] if self.best.steps]
        verdicts = [self._verdict(play) for play in plays]
        return sorted(verdicts, key=lambda verdict: (verdict.play != self.best, verdict.loss))

    def other_book_plays(self, play: Play) -> list[BookEntry]:
        """The book's plays for this roll besides `play`, if they are sound here."""
        sound = (each.play.result for each in self.ranking() if not each.grade.is_error)
        return [self.book[each] for each in sound if each in self.book and each != play.result]

    def equity(self, verdict: Verdict) -> float:
        """A play's equity on the scale of the deepest search, so that any two compare."""
        return round(self.searches[-1][self.best.result].equity - verdict.loss, LOSS_DIGITS)

    def _verdict(self, play: Play) -> Verdict:
        deepest = max(n for n, scores in enumerate(self.searches) if play.result in scores)
        scores = self.searches[deepest]
        gap = scores[self.best.result].equity - scores[play.result].equity
        is_opening_book = _follows_book(self.position, self.stakes) and play.result in self.book
        is_own_best = round(gap, LOSS_DIGITS) <= 0 or is_opening_book or not self.is_decision
        best = play if is_own_best else self.best
        return Verdict(
            self.position,
            self.roll,
            play,
            best,
            scores[play.result],
            scores[best.result],
            self.is_decision,
            self.book.get(best.result),
            self.stakes,
            depth=deepest + 1,
        )


def analyse(
    position: Position,
    roll: Roll,
    evaluator: Evaluator,
    stakes: Stakes = NO_CUBE,
    played: Play | None = None,
    depth: int = ADVICE_DEPTH,
) -> Analysis:
    """Find the advised play: the book's in the starting position, else the engine's.

    If all that is wanted is a verdict on `played`, the search stops once that play proves sound.
    """
    legal = legal_plays(position, roll) or [Play((), position)]
    plays = {play.result: play for play in legal}
    book = book_plays(position, roll)
    score = partial(_scores, evaluator, stakes)
    glance = score(plays, GLANCE)
    shortlist = {*leaders(glance, _SHORTLIST_SIZE, _SHORTLIST_MARGIN), pick(glance), *book}
    shortlist.update(leaders(glance, _ALWAYS_SEARCHED), [played.result] if played else [])
    searches = [score(shortlist, 1)]
    is_decision = _spread(searches[0]) >= _TIE
    if not is_decision and len(shortlist) < len(plays):
        is_decision = _spread(score([*shortlist, leaders(glance, len(plays))[-1]], 1)) >= _TIE
    opening = list(book)[:1] if _follows_book(position, stakes) else []
    # In a race the network and the tables are so near the truth that only `DEEPEST` looks ahead.
    is_searched = is_decision and (position.has_contact or depth == DEEPEST)
    while is_searched and len(searches) < depth:
        latest = searches[-1]
        finalists = {*leaders(latest, _FINAL_SIZE, _FINAL_MARGIN), pick(latest), *opening}
        if len(finalists) < 2 or (played and played.result in leaders(latest, len(latest), _SOUND)):
            break
        searches.append(score(finalists, len(searches) + 1))
    best = opening[0] if opening else pick(searches[-1])
    return Analysis(position, roll, plays, tuple(searches), plays[best], is_decision, book, stakes)


def compare(
    position: Position, roll: Roll, best: Play, play: Play, stakes: Stakes, evaluator: Evaluator
) -> Verdict:
    """One play beside another that is known to be the best, both a roll ahead."""
    scores = evaluator.evaluate([play.result, best.result], ADVICE_DEPTH, stakes)
    return Verdict(
        position, roll, play, best, scores[0], scores[1], True, None, stakes, ADVICE_DEPTH
    )


def _follows_book(position: Position, stakes: Stakes) -> bool:
    """At a match score, or with the cube turned, the book is cited only if the engine agrees."""
    return position == START and not stakes.length and stakes.points(1) == 1


def _scores(
    evaluator: Evaluator,
    stakes: Stakes,
    results: Iterable[Position],
    depth: int,
) -> dict[Position, Chances]:
    distinct = sorted(set(results))
    return dict(zip(distinct, evaluator.evaluate(distinct, depth, stakes), strict=True))


def leaders(scores: Scores, most: int, margin: float = math.inf) -> list[Position]:
    """The best few results that are within a margin of the first."""
    ranked = sorted(scores, key=lambda result: -scores[result].equity)
    floor = scores[ranked[0]].equity - margin
    return [result for result in ranked[:most] if scores[result].equity >= floor]


def _spread(scores: Scores) -> float:
    equities = [chances.equity for chances in scores.values()]
    return max(equities) - min(equities)


def pick(scores: Scores) -> Position:
    """The best result, with near-ties broken as a person would: finish, bear off, get home."""

    def progress(result: Position) -> tuple[int, int, int, int, float]:
        quarters = sum((point + 5) // 6 * count for point, count in enumerate(result.own))
        outside = sum(pips * count for pips, count in enumerate(result.own[HOME[-1] :]))
        return result.points_won, result.own[OFF], -quarters, -outside, scores[result].equity

    return max(leaders(scores, len(scores), _TIE), key=progress)
