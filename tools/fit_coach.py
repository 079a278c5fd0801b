"""Fits the price of each concept to the engine's evaluations, and writes the coach's weights."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldpoint.coach import weighing
from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.context import context
from goldpoint.rules.position import START
from tools.sparring import batch_of_decisions, in_parallel

BATCHES = range(60)
SEED = 0
SITUATIONS = 32
"""Mixtures of the context, found by the fit, on which a price may also depend."""
EQUITY_UNIT = 0.03
"""The lead in equity that the fit treats as odds of e to 1."""

_EPOCHS, _BATCH_SIZE, _RATE, _DECAY = 12, 512, 0.01, 0.02
_SIZE_MATTERS = 0.15
"""How much the fit cares that the weights add up to the real loss, beside their sign."""
_THRIFT = 0.002
"""A charge on every weight, so that two concepts do not grow large only to cancel out."""
_ROUNDABOUT = {
    **dict.fromkeys(("blocked", "stacks", "attackers"), 3),
    **dict.fromkeys(("pips_at_risk", "outside_shots", "direct_numbers", "dead", "buried"), 2),
}
"""These pay more, so that a plainer concept gets the credit where it would do as well."""
_CHARGES = _THRIFT * np.array([_ROUNDABOUT.get(name, 1) for name in CONCEPTS])

Array = NDArray[np.float64]


class Pairs(NamedTuple):
    """One row for each pair of plays, the better one first."""

    gains: Array
    contexts: Array
    losses: Array
    shares: Array


def pairs_of_batch(number: int) -> Pairs:
    rows = []
    for decision in batch_of_decisions(number):
        if not decision.errors:
            continue
        results, losses = zip((decision.candidates[0][0], 0.0), *decision.errors, strict=True)
        counts = np.array([_counts(Facts(decision.position, result)) for result in results])
        contexts = np.array([list(context(result).values()) for result in results])
        last = len(results) - 1
        # Each decision counts once. Ranking its errors against each other teaches a little more.
        chosen = [(0, worse, 1 / last) for worse in range(1, last + 1)]
        chosen += [(better, last, 0.25) for better in range(1, last)]
        rows += [
            (counts[a] - counts[b], (contexts[a] + contexts[b]) / 2, losses[b] - losses[a], share)
            for a, b, share in chosen
        ]
    return Pairs(*map(np.array, zip(*rows, strict=True)))


def _counts(facts: Facts) -> list[float]:
    return [
        concept.sign * concept.count(facts).value if concept.applies(facts.before) else 0
        for concept in CONCEPTS.values()
    ]


def fit(pairs: Pairs) -> tuple[Array, Array]:
    """The situations' and the prices' coefficients, by Adam. Column 0 of the contexts is all 1."""
    chance = np.random.default_rng(SEED)
    inputs, concepts = pairs.contexts.shape[1], pairs.gains.shape[1]
    situations = chance.normal(0, 0.3, (inputs, SITUATIONS))
    prices = np.zeros((inputs + SITUATIONS, concepts))
    prices[0] = -1
    parameters = (situations, prices)
    means, squares = ([np.zeros_like(each) for each in parameters] for _ in range(2))
    count = len(pairs.losses)
    order = np.concatenate([chance.permutation(count) for _ in range(_EPOCHS)])
    batches = np.array_split(order, len(order) // _BATCH_SIZE)
    for step, rows in enumerate(batches, 1):
        gradients = _gradients(Pairs(*(column[rows] for column in pairs)), situations, prices)
        rate = _RATE * min(1, 2 * (1 - step / len(batches)))
        for value, gradient, mean, square in zip(
            parameters, gradients, means, squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient**2 - square)
            value -= rate * mean / (np.sqrt(square / (1 - 0.998**step)) + 1e-8)
            value[1:] *= 1 - rate * _DECAY
    return situations, prices


def _gradients(pairs: Pairs, situations: Array, prices: Array) -> tuple[Array, Array]:
    present = np.maximum(pairs.contexts @ situations, 0)
    inputs = np.hstack([pairs.contexts, present])
    raw = inputs @ prices
    total = (np.logaddexp(0, raw) * pairs.gains).sum(axis=1)
    truth = pairs.losses / EQUITY_UNIT
    wrong_sign = _logistic(total) - _logistic(1.5 * truth)
    wrong_size = np.clip((total - truth) / 4, -1, 1)
    error = (wrong_sign + _SIZE_MATTERS * wrong_size) * pairs.shares
    by_raw = (error[:, None] * pairs.gains + _CHARGES * np.abs(pairs.gains)) * _logistic(raw)
    by_situation = (by_raw @ prices[-SITUATIONS:].T) * (present > 0)
    return pairs.contexts.T @ by_situation, inputs.T @ by_raw


def _logistic(values: Array) -> Array:
    return np.asarray((1 + np.tanh(values / 2)) / 2)


def main() -> None:
    gains, contexts, losses, shares = map(
        np.concatenate, zip(*in_parallel(pairs_of_batch, BATCHES), strict=True)
    )
    typical = np.sqrt((gains**2).sum(axis=0) / (gains != 0).sum(axis=0))
    centre = contexts.mean(axis=0)
    centred = np.hstack([np.ones((len(contexts), 1)), contexts - centre])
    situations, prices = fit(Pairs(gains / typical, centred, losses, shares))
    for coefficients in (situations, prices):
        coefficients[0] -= centre @ coefficients[1 : 1 + len(centre)]
    concepts = ",\n".join(
        f'"{name}": {json.dumps({"unit": round(EQUITY_UNIT / size, 6), "price": row})}'
        for name, size, row in zip(CONCEPTS, typical, prices.T.round(3).tolist(), strict=True)
    )
    rows = ",\n".join(map(json.dumps, situations.T.round(3).tolist()))
    Path(weighing.__file__).with_name(weighing.WEIGHTS_FILE).write_text(
        f'{{"context": {json.dumps(list(context(START)))},\n'
        f'"situations": [\n{rows}\n],\n"concepts": {{\n{concepts}\n}}}}\n'
    )
    print(f"Fitted {len(CONCEPTS)} concepts to {len(losses):,} pairs.")


if __name__ == "__main__":
    main()
