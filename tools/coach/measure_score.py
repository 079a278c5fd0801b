"""Measure how rightly the coach blames the score for real errors, by GNU Backgammon."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from random import Random

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.play_reasons.score import blame, for_money
from goldpoint.coach.principles import SCORE
from goldpoint.rules.game import Game, Phase
from harness import gnubg
from harness.sparring import engine
from tools.coach.measure import referees_gaps
from tools.coach.real_errors import RealError, real_errors

_WOULD_DO = Grade.INACCURACY.floor


def is_blamed(error: RealError) -> bool:
    """Tell whether the coach's first reason for an error is the score."""
    analysis = analyse(error.position, error.roll, engine(), error.stakes)
    worse = analysis.judge(error.played, engine())
    blamed = worse.grade.is_error and blame(worse, engine())
    return bool(blamed and blamed.principle == SCORE)


def losses_for_money(errors: Sequence[RealError]) -> list[float]:
    """Find what each played move loses for money with the same cube, by the referee at 2-ply.

    The best money play is sought only if the best play at the score is less than a mistake ahead.
    """
    plain = [error._replace(stakes=for_money(error.stakes)) for error in errors]
    losses = referees_gaps([(e.best.result, e.played.result, e.stakes) for e in plain])
    close = {n: plain[n] for n, loss in enumerate(losses) if loss < Grade.MISTAKE.floor}
    games = [
        Game(e.position, phase=Phase.MOVE, roll=e.roll, stakes=e.stakes) for e in close.values()
    ]
    bests = zip(gnubg.best_results(games), close.values(), strict=True)
    gaps = referees_gaps([(best, e.played.result, e.stakes) for best, e in bests])
    for n, gap in zip(close, gaps, strict=True):
        losses[n] = max(losses[n], gap)
    return losses


def _row(measure: str, outcomes: Sequence[bool]) -> None:
    print(f"| {measure} | {sum(outcomes)} of {len(outcomes)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds real_errors.jsonl and its companions")
    parser.add_argument("--errors", type=int, default=600, help="the size of the sample")
    parser.add_argument("--studied", action="store_true", help="draw on the half that is for study")
    arguments = parser.parse_args()
    errors = real_errors(arguments.folder, are_unseen=not arguments.studied)
    errors = Random(0).sample(errors, min(arguments.errors, len(errors)))
    found = list(zip(map(is_blamed, errors), losses_for_money(errors), strict=True))
    blamed = [loss for is_named, loss in found if is_named]
    print("| Measure | Result |\n|---|---|")
    _row("Errors blamed on the score", [is_named for is_named, _ in found])
    _row("Blame is right: for money it loses under 0.02", [loss < _WOULD_DO for loss in blamed])
    _row("Blame is near: under 0.03", [loss < 1.5 * _WOULD_DO for loss in blamed])
    for measure, limit in (("decides: under 0.02", _WOULD_DO), ("is plain: under 0.01", 0.01)):
        _row(f"Named where it {measure}", [is_named for is_named, loss in found if loss < limit])


if __name__ == "__main__":
    main()
