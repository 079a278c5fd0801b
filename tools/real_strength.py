"""Rate the engine on decisions whose values are known, from a folder of test vectors.

`real_plays.jsonl` and `real_cube.jsonl` hold real players' decisions with GNU Backgammon's 4-ply
values, and `bearoff_cube.jsonl` exact ones. The search was tuned on the odd lines of the first two.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.cube import PASS, gain_from_doubling
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.reviews.review import PR_SCALE
from goldpoint.engine.protocol import CubeValues
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import legal_plays
from harness.sparring import engine, in_parallel
from tools import bgsage_referee

Case = dict[str, Any]


def play_losses(by_bgsage: bool, case: Case) -> list[float]:
    """Look up what the advised play loses. An unlisted play is charged the worst listed loss."""
    game, roll = parse_id(case["position"]), Roll.parse(case["roll"])
    if by_bgsage:
        result = bgsage_referee.advised_result(game.position, roll, game.movers_stakes)
    else:
        result = analyse(game.position, roll, engine(), game.movers_stakes).best.result
    return [case["loss"].get(format_position_id(result), max(case["loss"].values()))]


def played_losses(case: Case) -> tuple[float, float]:
    """Find what the play that was made loses, by the coach and by GNU Backgammon."""
    game, roll = parse_id(case["position"]), Roll.parse(case["roll"])
    plays = legal_plays(game.position, roll)
    played = next(play for play in plays if format_position_id(play.result) == case["played"])
    verdict = analyse(game.position, roll, engine(), game.movers_stakes).judge(played, engine())
    return verdict.loss, case["loss"][case["played"]]


def cube_losses(by_bgsage: bool, case: Case) -> list[float]:
    """Find what our choice about doubling loses and, if a double is right, what our answer does."""
    ours = _cube_values(by_bgsage, case)
    known = ours._replace(no_double=case["no_double"], double_take=case["double_take"])
    gain = gain_from_doubling(known)
    losses = [0.0 if (gain >= 0) == (gain_from_doubling(ours) >= 0) else abs(gain)]
    if gain >= 0:
        is_same = (known.double_take < PASS) == (ours.double_take < PASS)
        losses.append(0.0 if is_same else abs(known.double_take - PASS))
    return losses


def bear_off_error(by_bgsage: bool, case: Case) -> float:
    ours = _cube_values(by_bgsage, case)
    errors = ours.no_double - case["no_double"], ours.double_take - case["double_take"]
    return float(max(map(abs, errors)))


def _cube_values(by_bgsage: bool, case: Case) -> CubeValues:
    game = parse_id(case["position"])
    evaluator = bgsage_referee.evaluator() if by_bgsage else engine()
    return evaluator.cube(game.position, game.movers_stakes)


def _rating(by_case: list[list[float]]) -> str:
    losses = [loss for each in by_case for loss in each]
    error = stdev(losses) / len(losses) ** 0.5
    return f"{PR_SCALE * fmean(losses):.2f} ± {PR_SCALE * error:.2f}"


def _accusations(losses: list[tuple[float, float]]) -> str:
    """Say how often each judge finds a play sound that the other calls a mistake."""
    sound, mistake = Grade.INACCURACY.floor, Grade.MISTAKE.floor
    accused = [known < sound for ours, known in losses if ours >= mistake]
    missed = [ours < sound for ours, known in losses if known >= mistake]
    return (
        f"{sum(accused)} of {len(accused)} plays called a mistake are sound ({fmean(accused):.1%});"
        f" {sum(missed)} of {len(missed)} real mistakes are called sound ({fmean(missed):.1%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--bgsage", action="store_true", help="rate bgsage instead")
    arguments = parser.parse_args()

    def cases(name: str) -> list[Case]:
        return list(map(json.loads, (arguments.folder / f"{name}.jsonl").read_text().splitlines()))

    def results(name: str, judge: Callable[[bool, Case], Any]) -> list[Any]:
        return in_parallel(partial(judge, arguments.bgsage), cases(name))

    for name, judge in (("real_plays", play_losses), ("real_cube", cube_losses)):
        losses = results(name, judge)
        print(
            f"{name}: PR {_rating(losses)}; on the even lines {_rating(losses[1::2])}", flush=True
        )
    print(f"bearoff_cube: off by at most {max(results('bearoff_cube', bear_off_error)):.4f}")
    if not arguments.bgsage:
        played = in_parallel(played_losses, cases("real_plays"))
        print(f"real_plays: {_accusations(played)}")
        print(f"on the even lines: {_accusations(played[1::2])}")


if __name__ == "__main__":
    main()
