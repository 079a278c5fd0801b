"""The engine's account of an error: where the gap between two plays comes from.

The gap is the sum, over the opponent's 36 rolls, of the gap after the best reply to each.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from goldpoint.coach.kinds import anchor_points
from goldpoint.coach.shots import ways
from goldpoint.coach.verdict import Verdict
from goldpoint.engine.protocol import BestPlay, Evaluator
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.position import BAR, Position, Side


class Outcome(StrEnum):
    """What a reply does."""

    HITS = "hits"
    ANCHORS = "anchors"
    ESCAPES = "escapes"
    BUILDS = "builds"
    ENTERS = "enters"


class Ending(StrEnum):
    """A way for a game to end."""

    WINS = "wins"
    GAMMONS_WON = "gammons_won"
    GAMMONS_LOST = "gammons_lost"
    BACKGAMMONS_LOST = "backgammons_lost"


Source = Outcome | Ending

_MOST_OF_THE_GAP, _MUCH_OF_THE_GAP = 0.5, 0.3

OUTCOME_TESTS: Mapping[Outcome, Callable[[Position, Position], bool]] = {
    Outcome.HITS: lambda before, after: after.other[BAR] > before.other[BAR],
    Outcome.ANCHORS: lambda before, after: (
        not set(anchor_points(after)) <= set(anchor_points(before))
    ),
    Outcome.ESCAPES: lambda before, after: sum(after.own[19:]) < sum(before.own[19:]),
    Outcome.BUILDS: lambda before, after: after.home_points > before.home_points,
    Outcome.ENTERS: lambda before, after: not after.own[BAR],
}
"""Whether a reply has each outcome, given its player's board before and after it."""


class Group(NamedTuple):
    """The opponent's rolls whose best play has an outcome."""

    outcome: Outcome
    after_better: int
    after_worse: int
    """How many of the 36 have it."""
    share: float
    """Of the gap, from the rolls that have it after the worse play."""
    own_share: float
    """The same, from those that have it after the worse play alone."""


class Account:
    """The engine is asked about the rolls only if they are wanted."""

    def __init__(self, worse: Verdict, evaluator: Evaluator) -> None:
        self._worse, self._evaluator = worse, evaluator
        self._boards = worse.best.result.flipped(), worse.play.result.flipped()

    def fits(self, source: Source) -> bool:
        """Whether enough of the loss comes from there."""
        if isinstance(source, Ending):
            return self._endings[source] >= _MUCH_OF_THE_GAP
        group = self.groups.get(source)
        return bool(group and (group.share >= _MOST_OF_THE_GAP or _is_telling(group)))

    @property
    def main_group(self) -> Group | None:
        """The outcome that the worse play allows more often, if that is much of the gap."""
        more = [
            group
            for group in self.groups.values()
            if group.after_worse > group.after_better + 1 and _is_telling(group)
        ]
        return max(more, key=lambda group: group.own_share, default=None)

    @property
    def telling(self) -> list[Roll]:
        """The rolls after which the better play gains, the most telling first."""
        gaps = self._gaps
        return sorted((roll for roll in gaps if gaps[roll] > 0), key=lambda roll: -gaps[roll])

    @cached_property
    def groups(self) -> dict[Outcome, Group]:
        """Empty if a play ends the game."""
        return {outcome: self._group(outcome) for outcome in Outcome if self._replies}

    def _group(self, outcome: Outcome) -> Group:
        few, many = (
            {roll for roll, reply in replies.items() if OUTCOME_TESTS[outcome](board, reply.result)}
            for board, replies in zip(self._boards, self._replies, strict=True)
        )
        whole = max(sum(self._gaps.values()), 36 * self._worse.loss / 2)
        shares = (sum(map(self._gaps.__getitem__, rolls)) / whole for rolls in (many, many - few))
        return Group(outcome, ways(few), ways(many), *shares)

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

    @cached_property
    def _endings(self) -> dict[Ending, float]:
        best, other = self._worse.best_chances, self._worse.chances
        lost = other.lose_gammon + other.lose_backgammon - best.lose_gammon - best.lose_backgammon
        won = best.win_gammon + best.win_backgammon - other.win_gammon - other.win_backgammon
        gap = max(best.cubeless - other.cubeless, self._worse.loss / 2)
        return {
            Ending.WINS: 2 * (best.win - other.win) / gap,
            Ending.GAMMONS_WON: won / gap,
            Ending.GAMMONS_LOST: lost / gap,
            Ending.BACKGAMMONS_LOST: (other.lose_backgammon - best.lose_backgammon) / gap,
        }


def _is_telling(group: Group) -> bool:
    return group.own_share >= _MUCH_OF_THE_GAP
