"""This module gathers pairs of plays, with counts and equities, to fit the coach's weights."""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.positions.context import context
from goldpoint.engine.protocol import GLANCE
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import Position
from harness.sparring import CACHE, engine, in_parallel, turns
from tools.coach.real_errors import RealError, real_errors

GAMES = range(700)
_PLAYS, _OTHER_ROLLS, _REPLIES, _PARTS = 6, 12, 9, 32
_LEAST_SPREAD = 0.03
_REAL_ERROR = 6
"""A real error counts as this many made-up pairs."""

Array = NDArray[np.float32]


class Examples(NamedTuple):
    """`Examples` have a row of counts and contexts for each play, and the rest for each pair."""

    counts: Array
    contexts: Array
    pairs: NDArray[np.intp]
    """Each pair holds the rows of the better play and the worse."""
    losses: Array
    shares: Array


class _Choice(NamedTuple):
    position: Position
    scored: list[tuple[Position, float]]
    """The results are listed with their equities, the best first."""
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
    """Make examples of each error, and of other rolls' leading plays there and a turn later."""

    def choices() -> Iterator[_Choice]:
        for error in errors:
            scored = [(error.best.result, 0.0), (error.played.result, -error.gap)]
            yield _Choice(error.position, scored, _REAL_ERROR)
            chance, following = Random(error.identifier), error.played.result.flipped()
            for position, count in ((error.position, _OTHER_ROLLS), (following, _REPLIES)):
                for roll in chance.sample(ROLLS, 0 if position.is_over else count):
                    yield _choice(position, _leading(position, roll))

    return _examples(choices())


def _examples(choices: Iterable[_Choice]) -> Examples:
    counts: list[list[float]] = []
    contexts, pairs, losses, shares = [], [], [], []
    for position, scored, share in choices:
        if not scored or scored[0][1] - scored[-1][1] < _LEAST_SPREAD:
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
    """Gather all the examples. They are slow to make, so they are kept on disk."""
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
