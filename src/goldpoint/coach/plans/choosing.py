"""This module chooses among the plans that a position allows, as a teacher would.

Where the board alone makes the plan evident, that is the plan whatever is rolled, and it can be
shown before the play. Elsewhere the best play decides, so the plan is given only with that play.
"""

from collections.abc import Mapping
from functools import lru_cache

from goldpoint.coach.plans.camps import Camp
from goldpoint.coach.plans.facts import Plan, candidates
from goldpoint.coach.positions.context import context
from goldpoint.coach.positions.kinds import Kind, kind_of
from goldpoint.coach.ranker import Features, Ranker, RankerInput, forest_features, ranker
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Stakes

_EVIDENT_SHARE = 0.55
"""This share of the forest's votes makes a plan evident from the board alone."""
_WEIGHED_SCALE = 0.5
"""Features are shrunk by this much before they are weighed, since there are few cases to fit."""


@lru_cache(maxsize=1024)
def evident_plan(position: Position, stakes: Stakes) -> Plan | None:
    """Find the mover's plan, if the board alone shows it. The stakes are seen by the mover."""
    found = candidates(position, stakes)
    name = evident_choice(position, ranker_input(position, stakes, found), ranker("evident_plans"))
    return found[name] if name else None


def plan_of(position: Position, stakes: Stakes, best: Position) -> Plan | None:
    """Find the evident plan, or else the plan of the best play, whose result is `best`."""
    if evident := evident_plan(position, stakes):
        return evident
    found = candidates(position, stakes)
    ranked = ranker("plans").ranked(ranker_input(position, stakes, found, best))
    return found[ranked[0]] if ranked else None


def evident_choice(position: Position, question: RankerInput, fitted: Ranker) -> str | None:
    """Name the candidate that a ranker is sure of, if any. Nothing is evident in the opening."""
    if not question.candidates or kind_of(position) is Kind.OPENING:
        return None
    first, *others = fitted.ranked(question)
    share = fitted.forest.shares(forest_features(question)).get(first, 0)
    return first if share >= _EVIDENT_SHARE or not others else None


def ranker_input(
    position: Position, stakes: Stakes, found: Mapping[str, Plan], best: Position | None = None
) -> RankerInput:
    """Describe a position and its plans to a ranker, with the best play if that is given."""
    own, their = Camp.of(position), Camp.of(position.flipped())
    weighed = {
        **{name: value for name, value in context(position).items() if not name[-1].isdigit()},
        "own wall": own.wall / 2,
        "their wall": their.wall / 2,
        "own blockade": own.blockade / 2,
        **(_changes(position, best) if best else {}),
    }
    features = {
        **weighed,
        f"kind {kind_of(position)}": 1.0,
        **{f"edge in {name}": a - b for name, a, b in zip(Camp._fields, own, their, strict=True)},
        "gammon gains": stakes.gammon_matters(Side.WHITE),
        "gammon costs": stakes.gammon_matters(Side.BLACK),
        "match lead": stakes.away(Side.BLACK) - stakes.away(Side.WHITE),
    }
    return RankerInput(features, {name: _described(plan, weighed) for name, plan in found.items()})


def _changes(position: Position, result: Position) -> Features:
    """Measure what a play changes, with each feature scaled to about 1."""
    before, after = Camp.of(position), Camp.of(result)
    counted = ("back", "back_blots", "anchors", "home_points", "wall", "blockade", "blots")

    def gain(points: slice) -> int:
        return sum(result.own[points]) - sum(position.own[points])

    return {
        **{f"gain in {name}": getattr(after, name) - getattr(before, name) for name in counted},
        "hits": 2 * (Camp.of(result.flipped()).bar - Camp.of(position.flipped()).bar),
        "last checker's advance": (min(before.last, 24) - after.last) / 4,
        "gain in attackers": after.attackers - before.attackers,
        "gain in deep checkers": gain(slice(1, 4)),
        "gain in checkers home": gain(slice(0, 7)),
        "gain in key points started": sum(
            bool(result.own[point]) - bool(position.own[point]) for point in range(4, 10)
        ),
        "anchors after": after.anchors,
        "ahead after": max(min(result.lead / 10, 1), -1),
    }


def _described(plan: Plan, weighed: Features) -> Features:
    """Describe a plan by its fact, and by features that each plan weighs in its own way."""
    own = {f"{plan.aim} {name}": _WEIGHED_SCALE * value for name, value in weighed.items()}
    return {plan.fact.key: 1.0, **own}
