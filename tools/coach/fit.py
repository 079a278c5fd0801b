"""Fits the price of each concept to the engine's evaluations, and writes the coach's weights."""

import argparse
import json
import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldpoint.coach import weighing
from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.context import context
from goldpoint.engine.protocol import GLANCE
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START, Position
from tools.coach.real_errors import RealError, real_errors
from tools.sparring import CACHE, engine, in_parallel, turns

GAMES = range(1000)
SITUATIONS = 96
"""Mixtures of the context, found by the fit, on which the prices depend."""
EQUITY_UNIT = 0.03
"""The lead in equity that the fit treats as odds of e to 1."""

_PLAYS, _OTHER_ROLLS, _PARTS = 6, 10, 32
_EPOCHS, _BATCH_SIZE, _RATE, _DECAY = 10, 1024, 0.006, 0.05
_SIZE_MATTERS = 0.5
"""How much the fit cares that the weights add up to the real loss, beside their sign."""
_THRIFT = 0.003
"""A charge on every weight, so that two concepts do not grow large only to cancel out."""
_REAL_ERROR = 6
"""A real error counts as this many made-up pairs."""

Array = NDArray[np.float32]


class Examples(NamedTuple):
    """Counts and contexts have a row for each play; the rest have one for each pair."""

    counts: Array
    contexts: Array
    pairs: NDArray[np.intp]
    """The rows of the better play and the worse."""
    losses: Array
    shares: Array


class _Choice(NamedTuple):
    position: Position
    scored: list[tuple[Position, float]]
    """Results with their equities, the best first."""
    share: float = 1


def _choice(position: Position, results: list[Position]) -> _Choice:
    equities = (chances.equity for chances in engine().evaluate(results, 1))
    return _Choice(position, sorted(zip(results, equities, strict=True), key=lambda pair: -pair[1]))


def _leading(position: Position, roll: Roll) -> list[Position]:
    results = [play.result for play in legal_plays(position, roll)]
    glance = dict(zip(results, engine().evaluate(results, GLANCE), strict=True))
    return sorted(results, key=lambda result: -glance[result].equity)[:_PLAYS]


def of_games(seeds: range) -> Examples:
    played = (turn for seed in seeds for turn in turns(seed))
    return _examples(_Choice(turn.position, turn.scored[:_PLAYS]) for turn in played)


def of_errors(errors: list[RealError]) -> Examples:
    """Each error, and the leading plays of other rolls in its position."""

    def choices() -> Iterator[_Choice]:
        for error in errors:
            scored = [(error.best.result, 0.0), (error.played.result, -error.gap)]
            yield _Choice(error.position, scored, _REAL_ERROR)
            for roll in Random(error.identifier).sample(ROLLS, _OTHER_ROLLS):
                yield _choice(error.position, _leading(error.position, roll))

    return _examples(choices())


def _examples(choices: Iterable[_Choice]) -> Examples:
    counts: list[list[float]] = []
    contexts, pairs, losses, shares = [], [], [], []
    for position, scored, share in choices:
        if not scored or scored[0][1] - scored[-1][1] < EQUITY_UNIT:
            continue
        for worse, (_, equity) in enumerate(scored):
            for better in range(worse):
                pairs.append((len(counts) + better, len(counts) + worse))
                losses.append(scored[better][1] - equity)
                # The best play is the one that the coach has to speak for.
                shares.append(share / 3 if better else share)
        counts += [_counts(Facts(position, result)) for result, _ in scored]
        contexts += [list(context(result).values()) for result, _ in scored]
    floats = [np.array(each, np.float32) for each in (counts, contexts, losses, shares)]
    return Examples(floats[0], floats[1], np.array(pairs), floats[2], floats[3])


def _counts(facts: Facts) -> list[float]:
    return [
        concept.sign * concept.count(facts).value if concept.applies(facts.before) else 0
        for concept in CONCEPTS.values()
    ]


def gathered(folder: Path) -> Examples:
    """All the examples. They are kept on disk, being slow to make."""
    path = CACHE / "examples.pickle"
    if not path.exists():
        errors = real_errors(folder, are_unseen=False)
        parts = in_parallel(of_games, (GAMES[n::_PARTS] for n in range(_PARTS)))
        parts += in_parallel(of_errors, (errors[n::_PARTS] for n in range(_PARTS)))
        starts = np.cumsum([0, *(len(part.counts) for part in parts[:-1])])
        moved = (p._replace(pairs=p.pairs + at) for p, at in zip(parts, starts, strict=True))
        CACHE.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(list(map(np.concatenate, zip(*moved, strict=True)))))
    return Examples(*pickle.loads(path.read_bytes()))


def fit(examples: Examples) -> tuple[Array, Array, Array]:
    """Each concept's unit, and the coefficients of the situations and the prices, biases first."""
    import torch
    from torch.nn import Linear, functional

    torch.manual_seed(0)
    counts, contexts, pairs, losses, shares = map(torch.from_numpy, examples)
    sample = counts[pairs[::10, 0]] - counts[pairs[::10, 1]]
    typical, centre = (sample.square().sum(0) / (sample != 0).sum(0)).sqrt(), contexts.mean(0)
    situations, prices = Linear(len(centre), SITUATIONS), Linear(SITUATIONS, len(CONCEPTS))
    batches = [
        rows for _ in range(_EPOCHS) for rows in torch.randperm(len(pairs)).split(_BATCH_SIZE)
    ]
    parameters = [*situations.parameters(), *prices.parameters()]
    optimiser = torch.optim.AdamW(parameters, _RATE, weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, len(batches))
    for rows in batches:
        better, worse = pairs[rows].T
        present = situations((contexts[better] + contexts[worse]) / 2 - centre).relu()
        weights = functional.softplus(prices(present)) * (counts[better] - counts[worse]) / typical
        total, truth = weights.sum(1), losses[rows] / EQUITY_UNIT
        odds = (1.5 * truth).sigmoid()
        error = functional.binary_cross_entropy_with_logits(total, odds, reduction="none")
        error += _SIZE_MATTERS * functional.smooth_l1_loss(total, truth, reduction="none") / 4
        optimiser.zero_grad()
        torch.autograd.backward(((error + _THRIFT * weights.abs().sum(1)) * shares[rows]).mean())
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        situations.bias.sub_(situations.weight @ centre)
        rows_of = [torch.hstack([each.bias[:, None], each.weight]) for each in (situations, prices)]
    return (EQUITY_UNIT / typical).numpy(), rows_of[0].numpy(), rows_of[1].numpy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds real_errors.jsonl and teacher.jsonl")
    examples = gathered(parser.parse_args().folder)
    units, situations, prices = (each.astype(float) for each in fit(examples))
    concepts = ",\n".join(
        f'"{name}": {json.dumps({"unit": round(unit, 6), "price": row})}'
        for name, unit, row in zip(CONCEPTS, units, prices.round(3).tolist(), strict=True)
    )
    rows = ",\n".join(map(json.dumps, situations.round(3).tolist()))
    Path(weighing.__file__).with_name(weighing.WEIGHTS_FILE).write_text(
        f'{{"context": {json.dumps(list(context(START)))},\n'
        f'"situations": [\n{rows}\n],\n"concepts": {{\n{concepts}\n}}}}\n'
    )
    print(f"Fitted {len(CONCEPTS)} concepts to {len(examples.losses):,} pairs.")


if __name__ == "__main__":
    main()
