"""Trials in which the coach is not told which play is better."""

import random
from collections.abc import Iterator
from itertools import combinations

from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.grades import Grade
from goldpoint.coach.principles import principles
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.weighing import weigh
from goldpoint.rules.position import Position
from harness.sparring import Decision

_LEADING = 4


def picks_the_better(position: Position, better: Position, worse: Position) -> bool:
    """Whether the summed weights do. They only change sign with the order, and a tie is a miss."""
    return sum(each.weight for each in weigh(Facts(position, better), Facts(position, worse))) > 0


def made_up_trial(decision: Decision, chance: random.Random) -> bool:
    """The best play against one of the nearest mistakes."""
    worse, _ = chance.choice(decision.errors)
    return picks_the_better(decision.position, decision.candidates[0][0], worse)


def principle_trials(decision: Decision) -> Iterator[tuple[str, bool]]:
    """Each principle that applies to two leading plays, and whether it speaks for the better.

    Two plays are compared only if the worse is a mistake beside the other.
    """
    for (better, high), (worse, low) in combinations(decision.candidates[:_LEADING], 2):
        if high - low >= Grade.MISTAKE.floor:
            pair = Pair(decision.position, better, worse)
            for order, is_right in ((pair, True), (pair.swapped(), False)):
                yield from ((p.id, is_right) for p in principles().values() if p.case_for(order))
