"""In these trials the coach is not told which play is better."""

import random

from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.play_reasons.weighing import weigh
from goldpoint.rules.position import Position
from harness.sparring import Decision


def picks_the_better(position: Position, better: Position, worse: Position) -> bool:
    """Tell whether the coach's summed weights favour the better play. A tie is a miss.

    The trial is blind because swapping the plays only changes the weights' sign.
    """
    return sum(each.weight for each in weigh(Facts(position, better), Facts(position, worse))) > 0


def made_up_trial(decision: Decision, chance: random.Random) -> bool:
    """Tell whether the coach picks the best play over one of the nearest mistakes."""
    worse, _ = chance.choice(decision.errors)
    return picks_the_better(decision.position, decision.candidates[0][0], worse)
