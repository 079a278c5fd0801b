"""Have GNU Backgammon grade each level's play against itself, and print the ratings."""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean, stdev

from goldpoint.opponents.computer import choose_play
from goldpoint.opponents.levels import LEVELS, Level
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START, Position
from harness import gnubg
from harness.sparring import engine, in_parallel

BANDS = {1: (32, 45), 2: (19, 26), 3: (10, 14), 4: (4, 7), 5: (0, 1.5)}
_PR = 500
_BATCH = 250


def choices(level: Level, seed: int) -> Iterator[list[Position]]:
    """Yield the results of each unforced turn, with the one that the level chose first."""
    for game in count():
        dice, chance = Random(f"dice {seed} {game}"), Random(f"choices {seed} {game}")
        position = START
        while not position.is_over:
            roll = Roll.of(dice.randint(1, 6), dice.randint(1, 6))
            chosen = choose_play(position, roll, level, engine(), chance).result
            if others := [p.result for p in legal_plays(position, roll) if p.result != chosen]:
                yield [chosen, *others]
            position = chosen.flipped()


def row(job: tuple[int, int, int]) -> str:
    number, wanted, seed = job
    turns = choices(LEVELS[number], seed)
    losses: list[float] = []
    while len(losses) < wanted:
        losses += [loss for loss in gnubg.losses(list(islice(turns, _BATCH))) if loss is not None]
    rating, error = _PR * fmean(losses), _PR * stdev(losses) / len(losses) ** 0.5
    low, high = BANDS[number]
    aim = f"{low} to {high}" if low else f"under {high}"
    missed = "" if low <= rating <= high else " (missed)"
    return (
        f"| {LEVELS[number].title} | {len(losses):,} | {rating:.1f} ± {error:.1f} | {aim}{missed} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--level", type=int, choices=LEVELS, action="append", help="default: all")
    arguments = parser.parse_args()
    rows = in_parallel(
        row, [(number, arguments.decisions, arguments.seed) for number in arguments.level or LEVELS]
    )
    print("| Level | Decisions | PR | Aim |\n|---|---|---|---|", *rows, sep="\n")
    if any("missed" in each for each in rows):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
