"""This module picks the computer's play. A weak level judges well, but overlooks plays."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from goldpoint.coach.grading.analysis import Scores, analyse, pick
from goldpoint.coach.grading.cube import PASS, gain_from_doubling
from goldpoint.engine.protocol import CubeValues, Evaluator
from goldpoint.opponents.levels import Level
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import OFF, Position, all_home
from goldpoint.rules.stakes import NO_CUBE, Stakes


def choose_play(
    position: Position,
    roll: Roll,
    level: Level,
    evaluator: Evaluator,
    chance: Random,
    stakes: Stakes = NO_CUBE,
) -> Play:
    """Choose a level's play from this roll and the board alone, with no sight of later dice."""
    plays = legal_plays(position, roll)
    if is_infallible(position, plays, level):
        return analyse(position, roll, evaluator, stakes).best
    results = [play.result for play in plays]
    scores = dict(zip(results, evaluator.evaluate(results, 1, stakes), strict=True))
    appeal = {play.result: salience(position, play) for play in plays}
    return plays[results.index(best_noticed(scores, appeal, level, chance))]


def is_infallible(position: Position, plays: Sequence[Play], level: Level) -> bool:
    """Tell whether the level overlooks nothing in this position."""
    is_trivial = all_home(position.own) and not position.has_contact
    can_win = any(play.result.points_won for play in plays)
    return level.attention is None or len(plays) < 2 or is_trivial or can_win


def best_noticed(
    scores: Scores, appeal: Mapping[Position, float], level: Level, chance: Random
) -> Position:
    """Draw the few results that a weak level notices, by their `salience`, and pick the best."""
    # Sorting by an exponential wait draws plays in proportion to how much they catch the eye.
    drawn = sorted(appeal, key=lambda result: chance.expovariate(math.exp(appeal[result])))
    floor = max(chances.equity for chances in scores.values()) - level.alarm
    passable = next(index for index, each in enumerate(drawn) if scores[each].equity >= floor)
    noticed = max(int((level.attention or len(drawn)) + chance.random()), passable + 1)
    return pick({result: scores[result] for result in drawn[:noticed]})


def wants_to_double(values: CubeValues, level: Level, chance: Random) -> bool:
    """Decide whether a level doubles. Like people, a weak level doubles late."""
    return gain_from_doubling(values) >= level.alarm * chance.random() / 2


def wants_to_take(values: CubeValues, level: Level, chance: Random) -> bool:
    """Decide whether a level takes. A weak level takes too often, but never when hopeless."""
    return values.double_take < PASS + level.alarm * chance.random()


def salience(position: Position, play: Play) -> float:
    """Score how much a play catches the eye.

    People see hits, points and safe plays first, and forget their back checkers.
    """
    before, after = position.own, play.result.own
    if not position.has_contact:
        crossings = sum((step.origin - 1) // 6 - (step.target - 1) // 6 for step in play.steps)
        return 1.5 * crossings + 0.5 * after[OFF]
    stops = {step.target for step in play.steps}
    # A hit that takes both dice is the one that beginners miss.
    hits = sum(0.4 if step.origin in stops else 1.3 for step in play.steps if step.hit)
    points = sum((after[point] > 1) - (before[point] > 1) for point in range(2, 9))
    from_the_back = sum(19 <= step.origin <= 24 for step in play.steps)
    buried = after[1] - before[1]
    return hits + 1.2 * points - 0.5 * (len(play.result.blots) + buried) - 0.4 * from_the_back
