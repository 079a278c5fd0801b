"""This module asks the engine where the gap between two plays comes from.

The gap is the sum, over the opponent's 36 rolls, of the gap after the best reply to each.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.positions.kinds import anchor_points
from goldpoint.coach.positions.shots import ways
from goldpoint.engine.protocol import BestPlay, Evaluator
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.position import BAR, Position, Side


class Outcome(StrEnum):
    """An `Outcome` is something that the opponent's reply does."""

    HITS = "hits"
    ANCHORS = "anchors"
    ESCAPES = "escapes"
    BUILDS = "builds"
    ENTERS = "enters"


_MUCH_OF_THE_GAP = 0.3

OUTCOME_TESTS: Mapping[Outcome, Callable[[Position, Position], bool]] = {
    Outcome.HITS: lambda before, after: after.other[BAR] > before.other[BAR],
    Outcome.ANCHORS: lambda before, after: (
        not set(anchor_points(after)) <= set(anchor_points(before))
    ),
    Outcome.ESCAPES: lambda before, after: sum(after.own[19:]) < sum(before.own[19:]),
    Outcome.BUILDS: lambda before, after: after.home_points > before.home_points,
    Outcome.ENTERS: lambda before, after: not after.own[BAR],
}
"""Each test tells whether a reply has an outcome, from its player's board before and after."""


class RollGroup(NamedTuple):
    """A `RollGroup` counts the opponent's rolls whose best play has one outcome."""

    outcome: Outcome
    after_better: int
    after_worse: int
    """These count the throws, out of 36, that have the outcome after each play."""
    own_share: float
    """This share of the gap comes from rolls that have the outcome only after the worse play."""


class Account:
    """An `Account` splits an error's cost by reply, and asks the engine only when it must."""

    def __init__(self, worse: Verdict, evaluator: Evaluator) -> None:
        self._worse, self._evaluator = worse, evaluator
        self._boards = worse.best.result.flipped(), worse.play.result.flipped()

    @property
    def main_group(self) -> RollGroup | None:
        """Find the outcome that the worse play allows more often, if it is much of the gap."""
        more = [
            group
            for group in self.groups.values()
            if group.after_worse > group.after_better + 1 and _is_telling(group)
        ]
        return max(more, key=lambda group: group.own_share, default=None)

    @property
    def telling(self) -> list[Roll]:
        """List the rolls after which the better play gains, the most telling first."""
        gaps = self._gaps
        return sorted((roll for roll in gaps if gaps[roll] > 0), key=lambda roll: -gaps[roll])

    @cached_property
    def groups(self) -> dict[Outcome, RollGroup]:
        """Group the replies by their outcome. There are no groups if a play ends the game."""
        return {outcome: self._group(outcome) for outcome in Outcome if self._replies}

    def _group(self, outcome: Outcome) -> RollGroup:
        few, many = (
            {roll for roll, reply in replies.items() if OUTCOME_TESTS[outcome](board, reply.result)}
            for board, replies in zip(self._boards, self._replies, strict=True)
        )
        whole = max(sum(self._gaps.values()), 36 * self._worse.loss / 2)
        own_share = sum(self._gaps[roll] for roll in many - few) / whole
        return RollGroup(outcome, ways(few), ways(many), own_share)

    @cached_property
    def _replies(self) -> list[dict[Roll, BestPlay]]:
        if any(board.is_over for board in self._boards):
            return []
        stakes = self._worse.stakes.seen_by(Side.BLACK)
        return [self._evaluator.rolls(board, stakes) for board in self._boards]

    @cached_property
    def _gaps(self) -> dict[Roll, float]:
        if not self._replies:
            return {}
        better, worse = self._replies
        return {
            roll: roll.ways * (worse[roll].chances.equity - better[roll].chances.equity)
            for roll in ROLLS
        }


def _is_telling(group: RollGroup) -> bool:
    return group.own_share >= _MUCH_OF_THE_GAP
