"""A ranker chooses among true things to say, as a teacher would. `tools/coach` fits it.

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
"""Features are numbers by name. One that is missing counts as 0."""

GUESS = "guess"
"""This feature of a candidate holds the forest's guess."""
_UNHEARD_OF = 0.003
"""Every candidate is given this share, however the forest votes."""


class RankerInput(NamedTuple):
    """A `RankerInput` holds the features of one decision, and those of each candidate."""

    features: Features
    candidates: Mapping[str, Features]


@dataclass(frozen=True)
class Forest:
    """A `Forest` holds decision trees, with the nodes of all of them numbered in one sequence.

    A leaf leads to itself, and votes for a few candidates.
    """

    features: NDArray[np.str_]
    candidates: NDArray[np.str_]
    roots: NDArray[np.int32]
    tested: NDArray[np.int16]
    """This holds the index of the feature that each node tests."""
    limits: NDArray[np.float32]
    children: NDArray[np.int32]
    """Each node has a child for a value within its limit, and then one for a value above it."""
    voted: NDArray[np.uint8]
    votes: NDArray[np.float16]
    """`voted` holds the indexes of each node's candidates, and `votes` holds their shares."""

    def shares(self, features: Features) -> dict[str, float]:
        """Work out the share of the trees' votes that each candidate gets."""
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
    """These weigh the candidates' own features."""

    def ranked(self, question: RankerInput) -> list[str]:
        """List the candidates, the likeliest to be a teacher's choice first."""
        return list(self.likelihoods(question))

    def likelihoods(self, question: RankerInput) -> dict[str, float]:
        """Estimate how likely a teacher is to choose each candidate, the likeliest first."""
        if len(question.candidates) < 2:
            return dict.fromkeys(question.candidates, 1.0)
        described = with_guesses(question, self.forest.shares(forest_features(question)))
        odds = {name: math.exp(self._score(features)) for name, features in described.items()}
        whole = sum(odds.values())
        return {name: odds[name] / whole for name in sorted(odds, key=lambda name: -odds[name])}

    def _score(self, features: Features) -> float:
        return sum(self.weights.get(name, 0) * value for name, value in features.items())


def forest_features(question: RankerInput) -> Features:
    """Give the forest its input: the position's features, and which candidates there are."""
    return {**question.features, **{f"applies {name}": 1 for name in question.candidates}}


def with_guesses(question: RankerInput, shares: Mapping[str, float]) -> dict[str, Features]:
    """Add the forest's guess and the candidate's own name to each candidate's features."""
    return {
        name: {**own, GUESS: math.log(shares.get(name, 0) + _UNHEARD_OF), f"is {name}": 1}
        for name, own in question.candidates.items()
    }


@cache
def ranker(name: str) -> Ranker:
    """Load the fitted ranker of that name from `rankers/`."""
    with files(__package__).joinpath("rankers", f"{name}.npz").open("rb") as file:
        arrays = dict(np.load(file))
    names, weights = arrays.pop("weight_names").tolist(), arrays.pop("weights").tolist()
    return Ranker(Forest(**arrays), dict(zip(names, weights, strict=True)))
