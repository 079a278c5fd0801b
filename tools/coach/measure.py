"""Measure the coach on real players' errors, and on games, that had no part in making it."""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.outlook import close_call
from goldpoint.coach.play_reasons.commentary import diagnose
from goldpoint.coach.play_reasons.what_if import Twin
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Stakes
from harness import gnubg
from harness.sparring import batch_of_decisions, engine, in_parallel
from tools.coach.blind import made_up_trial, picks_the_better
from tools.coach.real_errors import RealError, real_errors

HELD_OUT = range(2004, 2008)
"""These batches of our own games are held out for measuring."""
_PARTS = 16
_CONFIRMED = 0.6


class Finding(NamedTuple):
    """A `Finding` is what the coach makes of one real error."""

    is_picked_blind: bool
    verdict: Verdict
    has_reason: bool = False
    principle: str | None = None
    twin: Twin | None = None


def finding(error: RealError) -> Finding:
    is_picked = picks_the_better(error.position, error.best.result, error.played.result)
    analysis = analyse(error.position, error.roll, engine(), error.stakes)
    verdict = analysis.judge(error.played, engine())
    if not verdict.grade.is_error:
        return Finding(is_picked, verdict)
    found, _, supposed = diagnose(verdict, engine())
    principle = found.principle.id if found.principle else None
    twin = supposed.twin if supposed else None
    has_reason = any(reason.message != close_call(verdict) for reason in found.reasons)
    return Finding(is_picked, verdict, has_reason, principle, twin)


def _findings(errors: list[RealError]) -> list[Finding]:
    return list(map(finding, errors))


def _made_up_trials(batch: int) -> list[bool]:
    chance = random.Random(batch)
    return [made_up_trial(each, chance) for each in batch_of_decisions(batch) if each.errors]


def _after(result: Position, stakes: Stakes) -> Game:
    return Game(result.flipped(), phase=Phase.ROLL, stakes=stakes.seen_by(Side.BLACK))


def referees_gaps(pairs: Sequence[tuple[Position, Position, Stakes]]) -> list[float]:
    """Measure how far GNU Backgammon 2-ply puts each pair's first result ahead of its second."""
    games = [_after(result, stakes) for *results, stakes in pairs for result in results]
    with_cube = iter(gnubg.equities_on_roll([game for game in games if game.stakes.cube]))
    results = [game.position.flipped() for game in games if not game.stakes.cube]
    without = iter(gnubg.equities_after(results, 2))
    equities = [-next(with_cube) if game.stakes.cube else next(without) for game in games]
    return [best - other for best, other in zip(equities[::2], equities[1::2], strict=True)]


def _confirmations(found: list[Finding]) -> list[bool]:
    """Tell for each what-if whether the referee too finds a much smaller gap on the twin board."""
    twinned = [(each.verdict, each.twin) for each in found if each.twin]
    real = referees_gaps([(v.best.result, v.play.result, v.stakes) for v, _ in twinned])
    twins = referees_gaps([(t.best.result, t.played.result, t.stakes) for _, t in twinned])
    return [twin <= _CONFIRMED * gap for gap, twin in zip(real, twins, strict=True)]


def _row(measure: str, outcomes: Sequence[object]) -> None:
    print(f"| {measure} | {sum(map(bool, outcomes)) / len(outcomes):.1%} | {len(outcomes):,} |")


def _print_errors(errors: list[RealError]) -> None:
    parts = in_parallel(_findings, (errors[n::_PARTS] for n in range(_PARTS)))
    found = [each for part in parts for each in part]
    commonest = Counter(each.principle for each in found if each.principle).most_common(1)[0][0]
    _row("Real errors that our engine too calls errors", [f.verdict.grade.is_error for f in found])
    _row("Real errors that get a reason", [each.has_reason for each in found])
    _row("Real errors that get a principle", [each.principle for each in found])
    _row(f"The commonest, {commonest}", [each.principle == commonest for each in found])
    _row("Blind agreement on real errors", [each.is_picked_blind for each in found])
    _row("Real errors with a what-if", [each.twin for each in found])
    _row("What-ifs that GNU Backgammon 2-ply confirms", _confirmations(found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds real_errors.jsonl and its companions")
    parser.add_argument("--errors", type=int, default=1000, help="the size of the sample")
    arguments = parser.parse_args()
    errors = real_errors(arguments.folder, are_unseen=True)
    print("| Measure | Share | Of |\n|---|---|---|")
    _print_errors(random.Random(0).sample(errors, min(arguments.errors, len(errors))))
    batches = in_parallel(_made_up_trials, HELD_OUT)
    _row("Blind agreement on made-up pairs", [trial for batch in batches for trial in batch])


if __name__ == "__main__":
    main()
