"""Measure how many statements of What happens next hold up in ten times as many new games.

Run as `python -m tools.coach.outlook FOLDER [ERRORS]`, where the folder holds real players' errors.
"""

import random
import sys
import time
from pathlib import Path
from statistics import median

from goldpoint.coach.outlook.differences import (
    GAMES,
    SEED,
    Difference,
    Fork,
    differences,
    play_both,
)
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from tools.coach.real_errors import real_errors

_TOLERANCE = 0.1
_USUAL_SAMPLE = 100


def is_confirmed(said: Difference, after_better: float, after_worse: float) -> bool:
    """Tell whether both figures hold within one game in ten, and half of their gap remains."""
    first, second = said.after_better / said.scale, said.after_worse / said.scale
    is_near = max(abs(first - after_better), abs(second - after_worse)) <= _TOLERANCE
    return is_near and (after_better - after_worse) / (first - second) >= 0.5


def main(folder: Path, sample: int) -> None:
    evaluator = NeuralEvaluator()
    errors = random.Random(0).sample(real_errors(folder, are_unseen=False), sample)
    confirmed, misses, seconds, explained = [], [], [], 0
    for error in errors:
        fork = Fork(error.position, error.stakes, error.best.result, error.played.result)
        started = time.process_time()
        found = differences(*play_both(fork, evaluator))
        seconds.append(time.process_time() - started)
        explained += any(each.worth > 0 for each in found)
        trials = play_both(fork, evaluator, 10 * GAMES, SEED + 1) if found else ()
        for said in found:
            better, worse = (float(trial.happened[:, said.column].mean()) for trial in trials)
            confirmed.append(is_confirmed(said, better, worse))
            misses.append(abs(said.after_better / said.scale - better))
            misses.append(abs(said.after_worse / said.scale - worse))
    print(f"Errors with a bar for the better play: {explained} of {sample}")
    print(f"Statements confirmed: {sum(confirmed)} of {len(confirmed)} (target 95%)")
    print(f"A figure is out by: {median(misses):.3f} at the median, {max(misses):.3f} at most")
    print(f"Processor time for both plays: {median(seconds):.2f} s at the median")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else _USUAL_SAMPLE)
