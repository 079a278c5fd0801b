"""The scored plays of one roll, from which every grade and table of that roll is read."""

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
"""The depth at which any play is scored, however poor it looks."""
ADVICE_DEPTH, DEEPEST = 2, 3
"""One roll ahead, and two."""
_LEAST_CHECKED, _PLAIN_LOSS = 0.015, 0.12
"""A loss between these is checked two rolls ahead. For a larger one, one roll is enough."""
_DIGITS = 6


class Evaluation(NamedTuple):
    """A question for the engine: what one play's result is worth."""

    result: Position
    depth: int
    stakes: Stakes


class ScoredPlay(NamedTuple):
    play: Play
    chances: Chances
    depth: int
    is_tied: bool = False
    """Whether a closer look could not tell it from the best play."""


@dataclass(frozen=True)
class Assessment:
    """The plays of a roll that have been scored, each as deeply as it has been looked at."""

    position: Position
    roll: Roll
    stakes: Stakes
    """Seen by the mover."""
    best: Play
    """It has no steps if there is no move."""
    scores: Mapping[Position, ScoredPlay]
    """By the result of each play."""
    yardsticks: Mapping[int, Chances]
    """The best play's chances on the scale of each depth, since two depths do not compare."""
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
        """The depth at which the best play was found to be so."""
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
        """The assessment with some plays scored, and checked if they seem to be errors.

        This changes neither the best play nor the grade of any other.
        """
        found = self
        while wanted := found.wanted_for(plays):
            found = found.given(plays, {each: evaluate(each, evaluator) for each in wanted})
        return found

    def wanted_for(self, plays: Iterable[Play]) -> set[Evaluation]:
        """What the engine must answer next, before the grades of some plays are sure."""
        wanted = set()
        for play in plays:
            if depth := self._next_depth(play):
                wanted.add(Evaluation(play.result, depth, self.stakes))
                if depth not in self.yardsticks:
                    wanted.add(Evaluation(self.best.result, depth, self.stakes))
        return wanted

    def given(self, plays: Iterable[Play], answers: Mapping[Evaluation, Chances]) -> "Assessment":
        """The assessment with the answers to what was `wanted_for` those plays."""
        scores, yardsticks = dict(self.scores), dict(self.yardsticks)
        for play in plays:
            if depth := self._next_depth(play):
                chances = answers[Evaluation(play.result, depth, self.stakes)]
                scores[play.result] = ScoredPlay(play, chances, depth)
                if depth not in yardsticks:
                    yardsticks[depth] = answers[Evaluation(self.best.result, depth, self.stakes)]
        return replace(self, scores=scores, yardsticks=yardsticks)

    def is_estimate(self, verdict: Verdict) -> bool:
        """Whether a play has yet to be checked, or was left out of a closer look."""
        is_left_out = self.depth >= DEEPEST and verdict.depth < self.depth
        return is_left_out or self._next_depth(verdict.play) is not None

    def deepened(self, look: list[ScoredPlay]) -> "Assessment":
        """The assessment once a closer look has scored a few plays, given with its best first.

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
        """The scored plays in order, the advised one first; empty if there is no move."""
        verdicts = [self.verdict(each.play) for each in self.scores.values() if each.play.steps]
        return sorted(verdicts, key=lambda each: (each.play.result != self.best.result, each.loss))

    def other_book_plays(self, play: Play) -> list[BookEntry]:
        """The book's plays for this roll besides `play`, if they are sound here."""
        sound = (each.play.result for each in self.ranking() if not each.grade.is_error)
        return [self.book[each] for each in sound if each in self.book and each != play.result]

    def equity(self, verdict: Verdict) -> float:
        """A play's equity on the scale of the deepest search, so that any two compare."""
        return round(self.yardsticks[self.depth].equity - verdict.loss, LOSS_DIGITS)

    def _next_depth(self, play: Play) -> int | None:
        """The depth at which a play must be scored next; None once its grade is sure."""
        if play.result not in self.scores:
            return FIRST_DEPTH
        verdict = self.verdict(play)
        needed = DEEPEST if verdict.loss < _PLAIN_LOSS else ADVICE_DEPTH
        return needed if verdict.loss >= _LEAST_CHECKED and verdict.depth < needed else None

    def _within_reach(self, yardstick: Chances, chances: Chances) -> Chances:
        """The yardstick, brought nearer if the play would lose more than there is to lose.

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
    """The chances to as many digits as are stored, so that storing them changes no grade."""
    return Chances._make(each and round(each, _DIGITS) for each in chances)


def _moved(yardstick: Chances, earlier: Verdict, later: Verdict) -> Chances:
    """A yardstick, moved by as much as one play's gap to the best grew between two verdicts."""
    changes = zip(_values(yardstick), _gap(later), _gap(earlier), strict=True)
    return _like(yardstick, [value + new - old for value, new, old in changes])


def _like(model: Chances, values: list[float]) -> Chances:
    """The chances that `_values` lists, with an equity of their own only if the model has one."""
    return Chances._make([*values[:5], None if model.cubeful is None else values[5]])


def _gap(verdict: Verdict) -> list[float]:
    best, own = _values(verdict.best_chances), _values(verdict.chances)
    return [one - other for one, other in zip(best, own, strict=True)]


def _values(chances: Chances) -> list[float]:
    return [*chances[:5], chances.equity]
