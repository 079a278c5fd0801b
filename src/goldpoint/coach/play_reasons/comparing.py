"""This module compares any two plays of a roll, using the roll's one assessment."""

from dataclasses import replace
from typing import NamedTuple

from goldpoint.coach.grading.assessment import Assessment, rounded
from goldpoint.coach.grading.grades import LOSS_DIGITS, Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.engine.protocol import Chances
from goldpoint.rules.plays import Play


class Comparison(NamedTuple):
    """A `Comparison` holds two plays of a roll, each with the verdict that it has elsewhere."""

    assessment: Assessment
    better: Verdict
    worse: Verdict

    @classmethod
    def of(cls, assessment: Assessment, one: Play, other: Play) -> "Comparison":
        """Order two scored plays, the better first. Of equals, the advised one or `one` leads."""
        verdicts = map(assessment.verdict, (one, other))
        best = assessment.best.result
        return cls(assessment, *sorted(verdicts, key=lambda v: (v.loss, v.play.result != best)))

    @property
    def gap(self) -> float:
        return round(self.worse.loss - self.better.loss, LOSS_DIGITS)

    @property
    def is_close(self) -> bool:
        """Tell whether the two plays are too close for the gap to be graded as an error."""
        return not Grade.of(self.gap).is_error

    @property
    def has_the_best(self) -> bool:
        return self.better.play.result == self.assessment.best.result

    @property
    def verdict(self) -> Verdict:
        """Judge the worse play as if the better one were the best."""
        if self.has_the_best and self.gap:
            return self.worse
        # Two depths do not compare, so the better play's chances move to the other's scale.
        scales = (self.assessment.yardsticks[each.depth] for each in (self.better, self.worse))
        chances = Chances._make(
            None if value is None else value - old + new
            for value, old, new in zip(self.better.chances, *scales, strict=True)
        )
        return replace(self.worse, best=self.better.play, best_chances=rounded(chances), book=None)


def counterpart(assessment: Assessment, play: Play) -> Play:
    """Choose a play to compare with `play`: the best, or the next best if `play` is the best."""
    others = (each.play for each in assessment.ranking() if each.play.result != play.result)
    return next(others, play)
