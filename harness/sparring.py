"""This module plays seeded games between a careless and a careful player, scoring each turn."""

import pickle
import random
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar

from goldpoint.coach.grading.grades import Grade
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import START, Position

CACHE = Path(__file__).parent.parent / ".cache" / "sparring"
GAMES_PER_BATCH = 50
CANDIDATES = 8
_CARELESSNESS = (0.05, 0.1, 0.2, 0.4)
"""The careless player misjudges each play by about this much equity. Each game draws one value."""

T = TypeVar("T")
U = TypeVar("U")


class Turn(NamedTuple):
    position: Position
    roll: Roll
    ranked: list[Play]
    """Every legal play is ranked by the large network, the best first."""
    chosen: Play
    scored: list[tuple[Position, float]]
    """The result of each ranked play is paired with its equity."""


class Decision(NamedTuple):
    position: Position
    roll: Roll
    candidates: list[tuple[Position, float]]
    """The candidates are the leading plays' results and their equities a roll ahead, best first."""

    @property
    def errors(self) -> list[tuple[Position, float]]:
        """List the first four plays after the best that are mistakes, each with its loss."""
        best = self.candidates[0][1]
        losses = [(result, best - equity) for result, equity in self.candidates[1:]]
        return [(result, loss) for result, loss in losses if loss >= Grade.MISTAKE.floor][:4]


@cache
def engine() -> NeuralEvaluator:
    return NeuralEvaluator()


def turns(seed: int) -> Iterator[Turn]:
    """Play one game, and yield the turns that offer a choice."""
    chance = random.Random(seed)
    errors = [0.0, chance.choice(_CARELESSNESS)]
    chance.shuffle(errors)
    position = START
    while not position.is_over:
        roll = Roll.of(chance.randint(1, 6), chance.randint(1, 6))
        if plays := legal_plays(position, roll):
            scores = engine().evaluate([play.result for play in plays], 1)
            equity = {play: chances.equity for play, chances in zip(plays, scores, strict=True)}
            felt = {play: chance.gauss(equity[play], errors[0]) for play in plays}
            chosen = max(plays, key=felt.__getitem__)
            if len(plays) > 1:
                ranked = sorted(plays, key=equity.__getitem__, reverse=True)
                scored = [(play.result, equity[play]) for play in ranked]
                yield Turn(position, roll, ranked, chosen, scored)
            position = chosen.result
        position = position.flipped()
        errors.reverse()


def in_parallel(work: Callable[[T], U], items: Iterable[T]) -> list[U]:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return list(pool.map(work, items))


def batch_of_decisions(number: int) -> list[Decision]:
    """List every decision in one batch of games. Batches are slow to make, so are kept on disk."""
    path = CACHE / f"{number}.pickle"
    if path.exists():
        kept: list[Decision] = pickle.loads(path.read_bytes())
        return kept
    seeds = range(number * GAMES_PER_BATCH, (number + 1) * GAMES_PER_BATCH)
    batch = [decision_of(turn) for seed in seeds for turn in turns(seed)]
    CACHE.mkdir(parents=True, exist_ok=True)
    path.write_bytes(pickle.dumps(batch))
    return batch


def decision_of(turn: Turn) -> Decision:
    results = [play.result for play in turn.ranked[:CANDIDATES]]
    equities = [chances.equity for chances in engine().evaluate(results, 2)]
    ranked = sorted(zip(results, equities, strict=True), key=lambda pair: -pair[1])
    return Decision(turn.position, turn.roll, ranked)
