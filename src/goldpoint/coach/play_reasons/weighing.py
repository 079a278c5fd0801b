"""This module weighs each concept for one play against another, without asking the engine."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul
from typing import Any

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Concept, Count, Facts
from goldpoint.coach.positions.context import context
from goldpoint.rules.position import Position

WEIGHTS_FILE = "weights.json"
_DIGITS = 6


@dataclass(frozen=True, slots=True)
class ConceptDifference:
    concept: Concept
    first: Count
    second: Count
    weight: float
    """The weight is roughly in equity, and is positive if it favours the first play."""


def weigh(first: Facts, second: Facts) -> list[ConceptDifference]:
    """Weigh the concepts on which two plays differ, and list the heaviest first.

    A concept's price is positive, and depends on nothing that tells which play is which. So the
    play that does better on it always gets the credit, and swapping the plays only flips the signs.
    """
    model = _model()
    counts = {
        name: (concept.count(first), concept.count(second))
        for name, concept in CONCEPTS.items()
        if concept.applies(first.before)
    }
    situations = _situations(first.after, second.after, counts)
    differences = []
    for name, (one, other) in counts.items():
        if gain := CONCEPTS[name].sign * (one.value - other.value):
            fitted = model["concepts"][name]
            price = model["unit"] / fitted["step"] * _softplus(_dot(fitted["price"], situations))
            size = max(round(abs(gain) * price, _DIGITS), 10**-_DIGITS)
            differences.append(
                ConceptDifference(CONCEPTS[name], one, other, math.copysign(size, gain))
            )
    return sorted(differences, key=lambda difference: -abs(difference.weight))


def _situations(
    first: Position, second: Position, counts: Mapping[str, tuple[Count, Count]]
) -> list[float]:
    """Measure each fitted situation, from the two boards' average and what the plays trade."""
    model = _model()
    one, other = context(first), context(second)
    levels, trades = [], []
    for name, fitted in model["concepts"].items():
        a, b = (count.value for count in counts.get(name, (Count(0), Count(0))))
        levels.append(CONCEPTS[name].sign * (a + b) / 2 / fitted["spread"])
        trades.append(abs(a - b) / 2 / fitted["step"])
    inputs = [1.0, *((one[name] + other[name]) / 2 for name in model["context"]), *levels, *trades]
    # Most inputs are 0, and add nothing.
    present = list(filter(None, inputs))
    sums = (_dot(compress(row, inputs), present) for row in model["situations"])
    return [1.0, *(max(each, 0.0) for each in sums)]


def _dot(row: Iterable[float], values: Sequence[float]) -> float:
    return float(sum(map(mul, row, values)))


def _softplus(value: float) -> float:
    return max(value, 0.0) + math.log1p(math.exp(-abs(value)))


@cache
def _model() -> Any:
    """Load the weights that `tools/coach/fit.py` wrote."""
    return json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_text("utf-8"))
