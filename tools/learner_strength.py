"""Compare our advice with bgsage's on beginners' positions, by two referees where they differ."""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean, stdev

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.reviews.review import PR_SCALE
from goldpoint.opponents.computer import choose_play
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import has_choice
from goldpoint.rules.position import START, Position
from harness import gnubg
from harness.sparring import engine, in_parallel
from tools import bgsage_referee

_BATCH = 25

Dispute = tuple[Position, Position]
"""A dispute holds the results of our play and of theirs."""


def decisions(seed: int) -> Iterator[tuple[Position, Roll]]:
    """Yield the unforced turns of games between Gentle and Casual, without the cube."""
    for game in count():
        chance, position = Random(f"learners {seed} {game}"), START
        for turn in count(game):
            roll = Roll.of(chance.randint(1, 6), chance.randint(1, 6))
            if has_choice(position, roll):
                yield position, roll
            result = choose_play(position, roll, LEVELS[1 + turn % 2], engine(), chance).result
            if result.is_over:
                break
            position = result.flipped()


def _both_results(turn: tuple[Position, Roll]) -> Dispute:
    return analyse(*turn, engine()).best.result, bgsage_referee.advised_result(*turn)


def _by_gnubg(disputes: list[Dispute]) -> list[float]:
    equities = gnubg.equities_after([result for pair in disputes for result in pair], plies=3)
    return [theirs - ours for ours, theirs in zip(equities[::2], equities[1::2], strict=True)]


def _by_rollout(disputes: list[Dispute]) -> list[float]:
    rolled_out = bgsage_referee.rolled_out
    return [rolled_out(theirs) - rolled_out(ours) for ours, theirs in disputes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    results = in_parallel(_both_results, islice(decisions(arguments.seed), arguments.decisions))
    disputes = [(ours, theirs) for ours, theirs in results if ours != theirs]
    print(f"{len(disputes)} plays differ. Our PR less bgsage's:", flush=True)
    batches = [disputes[start : start + _BATCH] for start in range(0, len(disputes), _BATCH)]
    for name, referee in {
        "GNU Backgammon 3-ply": _by_gnubg,
        "bgsage's rollouts": _by_rollout,
    }.items():
        losses = [loss for batch in in_parallel(referee, batches) for loss in batch]
        losses += [0.0] * (len(results) - len(disputes))
        mean, error = PR_SCALE * fmean(losses), PR_SCALE * stdev(losses) / len(losses) ** 0.5
        print(f"By {name}: {mean:+.2f} ± {error:.2f}", flush=True)


if __name__ == "__main__":
    main()
