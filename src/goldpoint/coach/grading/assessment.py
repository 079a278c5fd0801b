"""This module holds a roll's scored plays, which give every grade and table for that roll."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from goldpoint.coach.grading.book import BookEntry, book_plays, follows_book
from goldpoint.coach.grading.grades import LOSS_DIGITS
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.engine.protocol import Chances, Evaluator
from goldpoint.engine.ranges import equity_range
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play, has_choice
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import Stakes

FIRST_DEPTH = 1
"""Any play is scored at this depth, however poor it looks."""
ADVICE_DEPTH, DEEPEST = 2, 3
"""`ADVICE_DEPTH` looks one roll ahead, and `DEEPEST` looks two."""
_LEAST_CHECKED, _PLAIN_LOSS = 0.015, 0.12
"""A loss between these is checked two rolls ahead. For a larger one, one roll is enough."""
_DIGITS = 6


class Evaluation(NamedTuple):
    """An `Evaluation` asks the engine what one play's result is worth."""

    result: Position
    depth: int
    stakes: Stakes


class ScoredPlay(NamedTuple):
    play: Play
    chances: Chances
    depth: int
    is_tied: bool = False
    """This is true if a closer look could not tell the play from the best one."""


@dataclass(frozen=True)
class Assessment:
    """An `Assessment` holds a roll's scored plays, each at the greatest depth searched for it."""

    position: Position
    roll: Roll
    stakes: Stakes
    """The stakes are seen by the mover."""
    best: Play
    """The best play has no steps if there is no move."""
    scores: Mapping[Position, ScoredPlay]
    """The scores are keyed by the result of each play."""
    yardsticks: Mapping[int, Chances]
    """These are the best play's chances at each depth, since two depths do not compare."""
    is_decision: bool

    @cached_property
    def book(self) -> Mapping[Position, BookEntry]:
        return book_plays(self.position, self.roll)

    @property
    def plays(self) -> list[Play]:
        return [each.play for each in self.scores.values()]

    @property
    def is_forced(self) -> bool:
        return not has_choice(self.position, self.roll)

    @property
    def depth(self) -> int:
        """Return the depth of the search that chose the best play."""
        return self.scores[self.best.result].depth

    def verdict(self, play: Play) -> Verdict:
        """Grade a play that has been scored."""
        _, chances, depth, is_tied = self.scores[play.result]
        best, yardstick = self.best, self._within_reach(self.yardsticks[depth], chances)
        is_behind = round(yardstick.equity - chances.equity, LOSS_DIGITS) > 0
        if not (is_behind and self.is_decision) or is_tied or self._is_by_the_book(play):
            best, yardstick = play, chances
        return Verdict(
            self.position,
            self.roll,
            play,
            best,
            chances,
            yardstick,
            self.is_decision,
            self.book.get(best.result),
            self.stakes,
            depth,
        )

    def judge(self, play: Play, evaluator: Evaluator) -> Verdict:
        """Grade any legal play, which is scored and checked now if it has yet to be."""
        return self.including([play], evaluator).verdict(play)

    def including(self, plays: Sequence[Play], evaluator: Evaluator) -> "Assessment":
        """Return the assessment with some plays scored, and checked if they seem to be errors.

        This changes neither the best play nor the grade of any other.
        """
        found = self
        while wanted := found.wanted_for(plays):
            found = found.given(plays, {each: evaluate(each, evaluator) for each in wanted})
        return found

    def wanted_for(self, plays: Iterable[Play]) -> set[Evaluation]:
        """Find what the engine must answer next, before the grades of some plays are sure."""
        wanted = set()
        for play in plays:
            if depth := self._next_depth(play):
                wanted.add(Evaluation(play.result, depth, self.stakes))
                if depth not in self.yardsticks:
                    wanted.add(Evaluation(self.best.result, depth, self.stakes))
        return wanted

    def given(self, plays: Iterable[Play], answers: Mapping[Evaluation, Chances]) -> "Assessment":
        """Return the assessment with the engine's answers to `wanted_for(plays)` added."""
        scores, yardsticks = dict(self.scores), dict(self.yardsticks)
        for play in plays:
            if depth := self._next_depth(play):
                chances = answers[Evaluation(play.result, depth, self.stakes)]
                scores[play.result] = ScoredPlay(play, chances, depth)
                if depth not in yardsticks:
                    yardsticks[depth] = answers[Evaluation(self.best.result, depth, self.stakes)]
        return replace(self, scores=scores, yardsticks=yardsticks)

    def is_estimate(self, verdict: Verdict) -> bool:
        """Tell whether a play has yet to be checked, or was left out of a closer look."""
        is_left_out = self.depth >= DEEPEST and verdict.depth < self.depth
        return is_left_out or self._next_depth(verdict.play) is not None

    def deepened(self, look: list[ScoredPlay]) -> "Assessment":
        """Return the assessment with a closer look's scores added. `look` has its best first.

        A play that the look left out stays as far behind the old best play as it was.
        """
        # In the starting position the advice stays the book's.
        kept = (each for each in look if each.play.result == self.best.result)
        leader = next(kept, look[0]) if self._is_by_the_book(self.best) else look[0]
        deeper = replace(
            self,
            best=leader.play,
            scores={**self.scores, **{each.play.result: each for each in look}},
            yardsticks={leader.depth: leader.chances},
            is_decision=self.is_decision or not all(each.is_tied for each in look),
        )
        # The best play that both have scored links the old scales to the new one.
        looked_at = {each.play.result for each in look}
        link = next((each for each in self.ranking() if each.play.result in looked_at), None)
        shallower = dict(self.yardsticks)
        if link:
            later = deeper.verdict(link.play)
            shallower = {depth: _moved(each, link, later) for depth, each in shallower.items()}
        return replace(deeper, yardsticks={**shallower, **deeper.yardsticks})

    def ranking(self) -> list[Verdict]:
        """Grade the scored plays and list them, best first. With no move, the list is empty."""
        verdicts = [self.verdict(each.play) for each in self.scores.values() if each.play.steps]
        return sorted(verdicts, key=lambda each: (each.play.result != self.best.result, each.loss))

    def other_book_plays(self, play: Play) -> list[BookEntry]:
        """List the book's plays for this roll that are sound here, besides `play`."""
        sound = (each.play.result for each in self.ranking() if not each.grade.is_error)
        return [self.book[each] for each in sound if each in self.book and each != play.result]

    def equity(self, verdict: Verdict) -> float:
        """Give a play's equity on the scale of the deepest search, so that any two compare."""
        return round(self.yardsticks[self.depth].equity - verdict.loss, LOSS_DIGITS)

    def _next_depth(self, play: Play) -> int | None:
        """Find the depth at which to score a play next, or None once its grade is sure."""
        if play.result not in self.scores:
            return FIRST_DEPTH
        verdict = self.verdict(play)
        needed = DEEPEST if verdict.loss < _PLAIN_LOSS else ADVICE_DEPTH
        return needed if verdict.loss >= _LEAST_CHECKED and verdict.depth < needed else None

    def _within_reach(self, yardstick: Chances, chances: Chances) -> Chances:
        """Bring the yardstick nearer if a play would lose more than there is to lose.

        A shallow search's gap can be that wide once a deeper one has found the game all but lost.
        """
        gap = yardstick.equity - chances.equity
        room = self.yardsticks[self.depth].equity - equity_range(self.position, self.stakes).least
        if gap <= max(room, 0):
            return yardstick
        pairs = zip(_values(chances), _values(yardstick), strict=True)
        return _like(yardstick, [own + (best - own) * max(room, 0) / gap for own, best in pairs])

    def _is_by_the_book(self, play: Play) -> bool:
        return follows_book(self.position, self.stakes) and play.result in self.book


def evaluate(wanted: Evaluation, evaluator: Evaluator) -> Chances:
    return rounded(evaluator.evaluate([wanted.result], wanted.depth, wanted.stakes)[0])


def rounded(chances: Chances) -> Chances:
    """Round chances to as many digits as are stored, so that storing them changes no grade."""
    return Chances._make(each and round(each, _DIGITS) for each in chances)


def _moved(yardstick: Chances, earlier: Verdict, later: Verdict) -> Chances:
    """Move a yardstick by as much as one play's gap to the best grew between two verdicts."""
    changes = zip(_values(yardstick), _gap(later), _gap(earlier), strict=True)
    return _like(yardstick, [value + new - old for value, new, old in changes])


def _like(model: Chances, values: list[float]) -> Chances:
    """Turn a list from `_values` into chances, with a cubeful equity only if `model` has one."""
    return Chances._make([*values[:5], None if model.cubeful is None else values[5]])


def _gap(verdict: Verdict) -> list[float]:
    best, own = _values(verdict.best_chances), _values(verdict.chances)
    return [one - other for one, other in zip(best, own, strict=True)]


def _values(chances: Chances) -> list[float]:
    return [*chances[:5], chances.equity]
