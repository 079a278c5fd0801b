"""Fit the price of each concept to the engine's evaluations, and write the coach's weights."""

import argparse
import json
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import Linear, Module, functional

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.play_reasons import weighing
from goldpoint.coach.positions.context import context
from goldpoint.rules.position import START
from tools.coach.examples import Examples, gathered

SITUATIONS = 128
"""The fit finds this many situations: mixtures of the context, on which the prices depend."""
EQUITY_UNIT = 0.03
"""The fit treats this lead in equity as odds of e to 1."""

_EPOCHS, _BATCH_SIZE, _RATE, _DECAY = 20, 1024, 0.006, 0.05
_CLOSE, _SHARE_OF_THE_REST = 0.1, 0.25
"""People's errors are mostly close calls, so pairs that are far apart are thinned out."""
_SURPRISE = 6
"""People go wrong where the plain counts mislead, so such pairs count up to this much more."""
_SIZE_MATTERS = 0.125
"""The fit cares this much that the weights add up to the real loss, as well as having its sign."""
_THRIFT = 0.003
"""Every weight bears this charge, so that two concepts do not grow large only to cancel out."""


class Prices(Module):
    """`Prices` does what `goldpoint.coach.play_reasons.weighing` does, for a batch of pairs."""

    def __init__(self, counts: Tensor, contexts: Tensor, pairs: Tensor) -> None:
        super().__init__()
        self.counts, self.contexts = counts, contexts
        sample = counts[pairs[::10, 0]] - counts[pairs[::10, 1]]
        self.step = (sample.square().sum(0) / (sample != 0).sum(0)).sqrt()
        self.spread = 2 * counts.std(0)
        middles = contexts.mean(0), counts.mean(0) / self.spread, torch.zeros_like(self.step)
        self.centre = torch.cat(middles)
        self.situations = Linear(len(self.centre), SITUATIONS)
        self.prices = Linear(SITUATIONS, len(CONCEPTS))

    def forward(self, better: Tensor, worse: Tensor) -> Tensor:
        gains = (self.counts[better] - self.counts[worse]) / self.step
        shared = (self.contexts[better] + self.contexts[worse]) / 2
        levels = (self.counts[better] + self.counts[worse]) / 2 / self.spread
        inputs = torch.cat([shared, levels, gains.abs() / 2], 1) - self.centre
        return functional.softplus(self.prices(self.situations(inputs).relu())) * gains


def surprises(gains: Tensor) -> Tensor:
    """Estimate, for each pair, how likely fixed prices would be to pick the worse play."""
    prices = torch.zeros(gains.shape[1], requires_grad=True)
    optimiser = torch.optim.Adam([prices], 0.05)
    for _ in range(300):
        optimiser.zero_grad()
        sample = gains[torch.randint(len(gains), (4 * _BATCH_SIZE,))]
        torch.autograd.backward(functional.softplus(-sample @ prices).mean())
        optimiser.step()
    return torch.sigmoid(-gains @ prices.detach())


def fit(examples: Examples) -> Prices:
    torch.manual_seed(0)
    counts, contexts, pairs, losses, shares = map(torch.from_numpy, examples)
    model = Prices(counts, contexts, pairs)
    gains = (counts[pairs[:, 0]] - counts[pairs[:, 1]]) / model.step
    care = shares * (1 + _SURPRISE * surprises(gains) * (losses > EQUITY_UNIT))
    is_kept = (losses < _CLOSE) | (shares > 1) | (torch.rand(len(pairs)) < _SHARE_OF_THE_REST)
    kept = is_kept.nonzero()[:, 0]
    orders = (kept[torch.randperm(len(kept))] for _ in range(_EPOCHS))
    batches = [rows for order in orders for rows in torch.split(order, _BATCH_SIZE)]
    optimiser = torch.optim.AdamW(model.parameters(), _RATE, weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, len(batches))
    for rows in batches:
        weights = model(*pairs[rows].T)
        total, truth = weights.sum(1), losses[rows] / EQUITY_UNIT
        odds = (1.5 * truth).sigmoid()
        error = functional.binary_cross_entropy_with_logits(total, odds, reduction="none")
        error += _SIZE_MATTERS * functional.smooth_l1_loss(total, truth, reduction="none")
        optimiser.zero_grad()
        torch.autograd.backward(((error + _THRIFT * weights.abs().sum(1)) * care[rows]).mean())
        optimiser.step()
        schedule.step()
    return model


def as_json(model: Prices) -> str:
    """Write a model as JSON, a line for each situation and concept. Rows begin with their bias."""
    biases = model.situations.bias - model.situations.weight @ model.centre
    situations = _rows(biases, model.situations.weight)
    prices = _rows(model.prices.bias, model.prices.weight)
    scales = torch.stack([model.step, model.spread], 1).double().round(decimals=4).tolist()
    concepts = ",\n".join(
        f'"{name}": {json.dumps({"step": step, "spread": spread, "price": price})}'
        for name, (step, spread), price in zip(CONCEPTS, scales, prices, strict=True)
    )
    rows = ",\n".join(json.dumps(row, separators=(",", ":")) for row in situations)
    return (
        f'{{"unit": {EQUITY_UNIT},\n"context": {json.dumps(list(context(START)))},\n'
        f'"situations": [\n{rows}\n],\n"concepts": {{\n{concepts}\n}}}}\n'
    )


def _rows(biases: Tensor, coefficients: Tensor) -> list[list[float]]:
    return torch.hstack([biases[:, None], coefficients]).double().round(decimals=3).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds real_errors.jsonl and teacher.jsonl")
    examples = gathered(parser.parse_args().folder)
    Path(weighing.__file__).with_name(weighing.WEIGHTS_FILE).write_text(as_json(fit(examples)))
    print(f"Fitted {len(CONCEPTS)} concepts to {len(examples.losses):,} pairs.")


if __name__ == "__main__":
    main()
