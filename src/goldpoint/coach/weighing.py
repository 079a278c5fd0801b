"""How much each concept counts for one play against another. The engine is not asked."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from operator import mul
from typing import Any

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Concept, Count, Facts
from goldpoint.coach.context import context

WEIGHTS_FILE = "weights.json"
_DIGITS = 6


@dataclass(frozen=True, slots=True)
class Difference:
    concept: Concept
    first: Count
    second: Count
    weight: float
    """Roughly in equity; positive if it favours the first play."""


def weigh(first: Facts, second: Facts) -> list[Difference]:
    """The concepts on which two plays differ, the heaviest first.

    A concept's price is positive and depends only on the average of the two boards, so the play
    that does better on it always gets the credit, and swapping the plays only flips the signs.
    """
    model = _model()
    one, other = context(first.after), context(second.after)
    inputs = [1.0, *((one[name] + other[name]) / 2 for name in model["context"])]
    situations = [1.0, *(max(_dot(row, inputs), 0.0) for row in model["situations"])]
    differences = []
    for name, concept in CONCEPTS.items():
        if concept.applies(first.before):
            counts = concept.count(first), concept.count(second)
            if gain := concept.sign * (counts[0].value - counts[1].value):
                fitted = model["concepts"][name]
                price = fitted["unit"] * _softplus(_dot(fitted["price"], situations))
                size = max(round(abs(gain) * price, _DIGITS), 10**-_DIGITS)
                differences.append(Difference(concept, *counts, math.copysign(size, gain)))
    return sorted(differences, key=lambda difference: -abs(difference.weight))


def _dot(row: Sequence[float], values: Sequence[float]) -> float:
    return float(sum(map(mul, row, values)))


def _softplus(value: float) -> float:
    return max(value, 0.0) + math.log1p(math.exp(-abs(value)))


@cache
def _model() -> Any:
    """Written by `tools/coach/fit.py`."""
    return json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_text("utf-8"))
