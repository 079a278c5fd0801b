"""This module finds the principles that apply to two plays, and ranks them as a teacher would."""

import math
from collections.abc import Collection
from typing import NamedTuple

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.principles import Case, Principle, principles
from goldpoint.coach.principles.counts import COUNTS
from goldpoint.coach.principles.figures import FIGURES
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.ranker import Features, RankerInput, ranker

_SLIGHT = 0.005
"""A weight below this is too small to make a difference."""


class Claim(NamedTuple):
    """A `Claim` is a principle, and the case in which it applies."""

    principle: Principle
    case: Case
    likelihood: float = 1.0
    """This is the chance that a teacher would give the claim, once the claims are ranked."""


def claims(pair: Pair) -> dict[str, Claim]:
    """Find every principle that has something true to say for the better play, by its id."""
    cases = ((each, each.case_for(pair)) for each in principles().values())
    return {each.id: Claim(each, case) for each, case in cases if case}


def ranked_claims(pair: Pair, topic: Collection[str] = ()) -> list[Claim]:
    """List the claims, the likeliest to be a teacher's choice first.

    In a lesson or a puzzle, any of the principles that are its `topic` go before the rest.
    """
    found = claims(pair)
    if len(found) < 2:
        return list(found.values())
    likelihoods = ranker("plays").likelihoods(ranker_input(pair, found))
    ranked = sorted(likelihoods, key=lambda name: name not in topic)
    return [found[name]._replace(likelihood=likelihoods[name]) for name in ranked]


def ranker_input(pair: Pair, found: dict[str, Claim]) -> RankerInput:
    """Describe two plays, and the claims about them, to the ranker."""
    whole = sum(weight for weight in pair.weights.values() if weight > 0) + _SLIGHT
    features = {
        f"kind {pair.kind}": 1.0,
        **{f"share {name}": weight / whole for name, weight in pair.weights.items()},
        **{f"engine {name}": pair.count("engine", name).value for name in FIGURES},
    }
    # A concept may be very slow to count where it does not apply.
    names = [
        name for name in COUNTS if name not in CONCEPTS or CONCEPTS[name].applies(pair.position)
    ]
    for scope in ("before", "gain"):
        features |= {f"{scope} {name}": pair.count(scope, name).value for name in names}
    return RankerInput(
        features, {name: _described(each, pair, whole) for name, each in found.items()}
    )


def _described(claim: Claim, pair: Pair, whole: float) -> Features:
    weight = claim.principle.weight(pair)
    return {
        "share": weight / whole,
        "log share": math.log((max(weight, 0) + _SLIGHT) / whole),
        "weighs against": float(weight < 0),
        claim.case.key: 1.0,
    }
