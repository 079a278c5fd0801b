"""This module fits a ranker to a teacher's choices, and measures it by cross-validation."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.feature_extraction import DictVectorizer
from sklearn.model_selection import KFold

from goldpoint.coach import ranker as runtime
from goldpoint.coach.ranker import Forest, Ranker, RankerInput, forest_features, with_guesses

FOLDER = Path(runtime.__file__).with_name("rankers")
_TREES, _LEAST_IN_A_LEAF, _FEATURES_TRIED = 200, 3, 0.25
_VOTES_IN_A_LEAF = 4
_LATER_CHOICE = 0.5
"""A teacher's second or third choice counts for this much, where the first counts for 1."""
_SHRINKAGE = 1.5
FOLDS = 5


class Example(NamedTuple):
    question: RankerInput
    choices: Sequence[str]
    """The choices are the teacher's, the best first. Any of them is right."""
    weight: float = 1.0


def fit(examples: Sequence[Example]) -> Ranker:
    """Fit the forest, and then the weights, on guesses by trees that had not seen each example."""
    names = sorted({name for each in examples for name in each.choices})
    vectors = DictVectorizer(sparse=False)
    inputs = vectors.fit_transform([forest_features(each.question) for each in examples])
    trees = ExtraTreesRegressor(
        _TREES,
        min_samples_leaf=_LEAST_IN_A_LEAF,
        max_features=_FEATURES_TRIED,
        bootstrap=True,
        oob_score=True,
        random_state=0,
    )
    targets = [_shares(each.choices, names) for each in examples]
    trees.fit(inputs, targets, [each.weight for each in examples])
    guesses = [dict(zip(names, row, strict=True)) for row in trees.oob_prediction_]
    return Ranker(_forest(trees, vectors.feature_names_, names), _weights(examples, guesses))


def cross_validated(examples: Sequence[Example]) -> list[list[str]]:
    """Rank each example's candidates with a ranker that was fitted without that example."""
    rankings: list[list[str]] = [[] for _ in examples]
    for fitted, left_out in KFold(FOLDS, shuffle=True, random_state=0).split(examples):
        ranker = fit([examples[index] for index in fitted])
        for index in left_out:
            rankings[index] = ranker.ranked(examples[index].question)
    return rankings


def write(name: str, ranker: Ranker) -> None:
    """Store a ranker where `goldpoint.coach.ranker` finds it."""
    weights: dict[str, Any] = {
        "weight_names": list(ranker.weights),
        "weights": list(ranker.weights.values()),
    }
    np.savez_compressed(FOLDER / f"{name}.npz", **asdict(ranker.forest), **weights)


def _shares(choices: Sequence[str], names: list[str]) -> NDArray[np.float64]:
    row = np.zeros(len(names))
    for place, name in enumerate(choices):
        row[names.index(name)] = _LATER_CHOICE if place else 1
    shares: NDArray[np.float64] = row / row.sum()
    return shares


def _forest(trees: Any, features: list[str], candidates: list[str]) -> Forest:
    parts = [each.tree_ for each in trees.estimators_]
    roots = np.cumsum([0, *(tree.node_count for tree in parts)])[:-1]
    is_leaf = np.concatenate([tree.children_left < 0 for tree in parts])
    children = np.concatenate(
        [
            np.column_stack([tree.children_left, tree.children_right]) + root
            for tree, root in zip(parts, roots, strict=True)
        ]
    )
    children[is_leaf] = np.flatnonzero(is_leaf)[:, None]
    shares = np.concatenate([tree.value[:, :, 0] for tree in parts]) * is_leaf[:, None]
    voted = np.argsort(-shares, axis=1, kind="stable")[:, :_VOTES_IN_A_LEAF]
    return Forest(
        np.array(features),
        np.array(candidates),
        roots.astype(np.int32),
        np.concatenate([tree.feature for tree in parts]).clip(0).astype(np.int16),
        np.concatenate([tree.threshold for tree in parts]).astype(np.float32),
        children.astype(np.int32),
        voted.astype(np.uint8),
        np.take_along_axis(shares, voted, 1).astype(np.float16),
    )


def _weights(examples: Sequence[Example], guesses: list[dict[str, float]]) -> dict[str, float]:
    """Fit the weights that make a softmax over the candidates favour a teacher's choices."""
    rows, groups, is_right = [], [], []
    counts: list[float] = []
    for (question, choices, weight), shares in zip(examples, guesses, strict=True):
        if any(name in question.candidates for name in choices):
            for name, features in with_guesses(question, shares).items():
                rows.append(features)
                groups.append(len(counts))
                is_right.append(name in choices)
            counts.append(weight)
    vectors = DictVectorizer()
    inputs, group, count = vectors.fit_transform(rows), np.array(groups), np.array(counts)

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = np.exp(inputs @ weights)
        right = odds * is_right
        whole, of_right = np.bincount(group, odds), np.bincount(group, right)
        slope = inputs.T @ (count[group] * (odds / whole[group] - right / of_right[group]))
        penalty = _SHRINKAGE * weights @ weights
        return count @ np.log(whole / of_right) + penalty, slope + 2 * _SHRINKAGE * weights

    found = minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x
    return dict(zip(vectors.feature_names_, found.round(4).tolist(), strict=True))
