"""This module finds what the opponent would do with each roll after a play, by a quick search."""

from collections.abc import Mapping
from typing import NamedTuple

from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Stakes


class Reply(NamedTuple):
    play: Play
    """The play is in the opponent's numbering."""
    equity: float
    """This is the equity after the reply, for the player who made the first play."""
    can_hit: bool
    """This is true if any legal play of the roll hits, be it the best or not."""

    @property
    def hits(self) -> bool:
        return _hits(self.play)


Replies = Mapping[Roll, Reply]


def replies(result: Position, stakes: Stakes, evaluator: Evaluator) -> Replies:
    """Find the opponent's best play of each roll. There are none if the game is over."""
    if result.is_over:
        return {}
    position, found = result.flipped(), {}
    for roll, best in evaluator.rolls(position, stakes.seen_by(Side.BLACK)).items():
        plays = legal_plays(position, roll) or [Play((), position)]
        play = next(each for each in plays if each.result == best.result)
        found[roll] = Reply(play, -best.chances.equity, any(map(_hits, plays)))
    return found


def _hits(play: Play) -> bool:
    return any(step.hit for step in play.steps)


def telling_rolls(after_better: Replies, after_worse: Replies, count: int) -> list[Roll]:
    """List the opponent's rolls that add most to the gap between two plays, the largest first."""

    def gap(roll: Roll) -> float:
        # A better play that ends the game has no replies, and every roll left is one too many.
        kept = after_better[roll].equity if after_better else 3.0
        return (kept - after_worse[roll].equity) * roll.ways

    return sorted((roll for roll in after_worse if gap(roll) > 0), key=gap, reverse=True)[:count]
