"""This module counts market losers: pairs of rolls after which a double would be passed."""

from collections import Counter

from goldpoint.engine.protocol import GLANCE, Evaluator
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Stakes

_THROWS_PER_GROUP = 4
_ROUNDED_TO = 5


def market_losers(
    position: Position, stakes: Stakes, take_point: float, evaluator: Evaluator
) -> int:
    """Estimate how often in 100 the mover's roll and the reply leave a pass, to the nearest 5.

    The mover's throws are ranked and grouped, and one from the middle of each group meets every
    reply: all 441 pairs of rolls would take three times as long.
    """
    taken = stakes.doubled(Side.BLACK)
    plays = evaluator.rolls(position, taken, GLANCE)
    throws = [play for roll, play in plays.items() for _ in range(roll.ways)]
    throws.sort(key=lambda play: play.chances.equity)
    sample = Counter(play.result for play in throws[_THROWS_PER_GROUP // 2 :: _THROWS_PER_GROUP])
    # What a pass is worth to the opponent, where the doubled stake is 1.
    passing = 2 * take_point - 1
    lost = sum(
        count * _share_of_passes(result, taken, passing, evaluator)
        for result, count in sample.items()
    )
    return _ROUNDED_TO * round(100 * lost / sample.total() / _ROUNDED_TO)


def _share_of_passes(
    result: Position, taken: Stakes, passing: float, evaluator: Evaluator
) -> float:
    if result.is_over:
        return 1.0
    replies = evaluator.rolls(result.flipped(), taken.seen_by(Side.BLACK), GLANCE)
    return sum(roll.ways for roll, play in replies.items() if play.chances.equity < passing) / 36
