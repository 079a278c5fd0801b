"""Compare each player's PR in some match files with GNU Backgammon's, over the same decisions."""

import argparse
from dataclasses import replace
from pathlib import Path

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.reviews.review import PR_SCALE
from goldpoint.coach.reviews.review_work import review_games
from goldpoint.engine.machine import usable_cores
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.formats.matches.match import SIDES
from goldpoint.formats.matches.match_file import load_match
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes
from harness import gnubg
from harness.sparring import in_parallel


def play_losses(verdicts: list[Verdict]) -> list[float]:
    """Measure what plays lose to GNU Backgammon's best, at 2-ply. Those that agree are left out."""
    turns = [Game(v.position, phase=Phase.MOVE, roll=v.roll, stakes=v.stakes) for v in verdicts]
    differing = [
        (best, verdict.play.result, verdict.stakes)
        for best, verdict in zip(gnubg.best_results(turns), verdicts, strict=True)
        if best != verdict.play.result and not (best.is_over or verdict.play.result.is_over)
    ]
    replies = [
        Game(result.flipped(), phase=Phase.ROLL, stakes=stakes.seen_by(Side.BLACK))
        for best, played, stakes in differing
        for result in (best, played)
    ]
    theirs = gnubg.equities_on_roll(replies)
    return [max(played - best, 0) for best, played in zip(theirs[::2], theirs[1::2], strict=True)]


def cube_losses(verdicts: list[CubeVerdict]) -> list[float]:
    games = [Game(v.game.position, phase=Phase.ROLL, stakes=v.game.movers_stakes) for v in verdicts]
    return [
        replace(verdict, values=verdict.values._replace(no_double=kept, double_take=taken)).loss
        for verdict, (kept, taken) in zip(verdicts, gnubg.cube_equities(games), strict=True)
    ]


def rows(path: Path) -> list[str]:
    match = load_match(path)
    if any(game.record.start.stakes == Stakes() for game in match.games):
        raise SystemExit(f"{path.name} has no cube, which GNU Backgammon's IDs cannot say.")
    with EngineWorkers(NeuralEvaluator, usable_cores()) as engine:
        begun = list(review_games((game.record for game in match.games), engine))
        reviews = [review.result() for review in begun]
    found = [decision for review in reviews for decision in review.decisions]
    lines = []
    for column, side in enumerate(SIDES, 1):
        own = [decision.verdict for decision in found if decision.side is side]
        plays = play_losses([verdict for verdict in own if isinstance(verdict, Verdict)])
        cubes = cube_losses([verdict for verdict in own if isinstance(verdict, CubeVerdict)])
        ours = PR_SCALE * sum(verdict.loss for verdict in own) / len(own)
        theirs = PR_SCALE * (sum(plays) + sum(cubes)) / len(own)
        is_near = abs(ours - theirs) <= max(1.0, 0.15 * theirs)
        lines.append(
            f"| {path.name} | {column} | {len(own)} | {ours:.1f} | {theirs:.1f} "
            f"| {'yes' if is_near else 'no'} |"
        )
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    found = [line for lines in in_parallel(rows, parser.parse_args().files) for line in lines]
    print("| File | Player | Decisions | Our PR | GNU Backgammon's | Within 1.0 or 15% |")
    print("|---|---|---|---|---|---|", *found, sep="\n")


if __name__ == "__main__":
    main()
