"""Choosing among the things that can truly be said, as a teacher would. `tools/coach` fits it.

A forest of decision trees guesses from the whole position what a teacher would speak of. A weighted
sum then sets that guess beside what is known of each candidate itself.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Features = Mapping[str, float]
"""Numbers by name. One that is missing counts as 0."""

GUESS = "guess"
"""The feature of a candidate that holds the forest's guess."""
_UNHEARD_OF = 0.003
"""The share that any candidate is given, however the forest votes."""


class RankerInput(NamedTuple):
    """What a ranker is told of one decision."""

    features: Features
    candidates: Mapping[str, Features]


@dataclass(frozen=True)
class Forest:
    """Its trees' nodes lie in one row. A leaf leads to itself, and votes for a few candidates."""

    features: NDArray[np.str_]
    candidates: NDArray[np.str_]
    roots: NDArray[np.int32]
    tested: NDArray[np.int16]
    """For each node, the index of the feature that it tests."""
    limits: NDArray[np.float32]
    children: NDArray[np.int32]
    """For each node, where a value within its limit leads, and then one above it."""
    voted: NDArray[np.uint8]
    votes: NDArray[np.float16]
    """For each node, the indexes of its candidates and their shares."""

    def shares(self, features: Features) -> dict[str, float]:
        """The share of the votes that each candidate gets."""
        values = np.array([features.get(name, 0) for name in self.features.tolist()], np.float32)
        nodes = self.roots
        while True:
            is_above = values[self.tested[nodes]] > self.limits[nodes]
            nodes, last = self.children[nodes, is_above.astype(int)], nodes
            if (nodes == last).all():
                break
        sums = np.bincount(
            self.voted[nodes].ravel(), self.votes[nodes].ravel(), len(self.candidates)
        )
        return dict(zip(self.candidates.tolist(), (sums / len(nodes)).tolist(), strict=True))


@dataclass(frozen=True)
class Ranker:
    forest: Forest
    weights: Mapping[str, float]
    """Of the candidates' own features."""

    def ranked(self, question: RankerInput) -> list[str]:
        """The candidates, the likeliest to be a teacher's choice first."""
        return list(self.likelihoods(question))

    def likelihoods(self, question: RankerInput) -> dict[str, float]:
        """How likely each candidate is to be a teacher's choice, the likeliest first."""
        if len(question.candidates) < 2:
            return dict.fromkeys(question.candidates, 1.0)
        described = with_guesses(question, self.forest.shares(forest_features(question)))
        odds = {name: math.exp(self._score(features)) for name, features in described.items()}
        whole = sum(odds.values())
        return {name: odds[name] / whole for name in sorted(odds, key=lambda name: -odds[name])}

    def _score(self, features: Features) -> float:
        return sum(self.weights.get(name, 0) * value for name, value in features.items())


def forest_features(question: RankerInput) -> Features:
    """What the forest sees: the position's features, and which candidates there are."""
    return {**question.features, **{f"applies {name}": 1 for name in question.candidates}}


def with_guesses(question: RankerInput, shares: Mapping[str, float]) -> dict[str, Features]:
    """Each candidate's features, with the forest's guess and its own name among them."""
    return {
        name: {**own, GUESS: math.log(shares.get(name, 0) + _UNHEARD_OF), f"is {name}": 1}
        for name, own in question.candidates.items()
    }


@cache
def ranker(name: str) -> Ranker:
    """The fitted ranker of that name, from `rankers/`."""
    with files(__package__).joinpath("rankers", f"{name}.npz").open("rb") as file:
        arrays = dict(np.load(file))
    names, weights = arrays.pop("weight_names").tolist(), arrays.pop("weights").tolist()
    return Ranker(Forest(**arrays), dict(zip(names, weights, strict=True)))
