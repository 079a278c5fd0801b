"""Print the coach's reasons for real cube decisions, from a folder of test vectors.

The reasons were developed on the odd lines of `real_cube.jsonl`, so this draws from the even ones.
A position gives a choice of doubling and, where a double would be no blunder, the answer to it.
"""

import argparse
import json
import random
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from statistics import quantiles

from goldpoint.coach.cube_reasons import CubeExplanation, explain_cube
from goldpoint.coach.cube_reasons.commentary import cube_comment
from goldpoint.coach.cube_reasons.decision import Ruling
from goldpoint.coach.grading.cube import CubeVerdict, ProperAction, gain_from_doubling
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.wording.voice import Voice
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.game import Phase
from goldpoint.rules.position import BAR, OFF, Side, pips
from goldpoint.rules.side_names import BLACK
from goldpoint.words.phrases import YOU
from harness.sparring import engine


def decisions(folder: Path, seed: int) -> Iterator[tuple[str, CubeVerdict]]:
    """Yield, in a seeded order, each ID and decision where the wrong choice is a mistake."""
    lines = (folder / "real_cube.jsonl").read_text().splitlines()[1::2]
    random.Random(seed).shuffle(lines)
    for line in lines:
        name = json.loads(line)["position"]
        game = parse_id(name)
        values = engine().cube(game.position, game.movers_stakes)
        phases = [Phase.ROLL]
        if gain_from_doubling(values) > -Grade.BLUNDER.floor:
            phases.append(Phase.DOUBLED)
        for phase in phases:
            verdict = CubeVerdict.advised(replace(game, phase=phase), values)
            if verdict.margin >= Grade.MISTAKE.floor:
                yield name, verdict


def _heading(name: str, verdict: CubeVerdict) -> str:
    choice = verdict.best if verdict.is_answer else ProperAction.of(verdict.values)
    return f"{name} {choice} by {verdict.margin:.3f}"


def _print_board(name: str, verdict: CubeVerdict) -> None:
    """Print the board as a teacher would see it, with each side's points in its own numbers."""
    stakes = verdict.game.movers_stakes
    length = "a match" if stakes.length else "unlimited"
    print(f"{_heading(name, verdict)}; {length}, cube on {stakes.points(1)}")
    for who, side, checkers in zip(("Doubler", "Other"), Side, verdict.game.position, strict=True):
        points = " ".join(f"{p}x{checkers[p]}" for p in range(BAR, OFF, -1) if checkers[p])
        print(f"  {who}, {stakes.away(side)} away, {pips(checkers)} pips: {points}")


def _print(name: str, verdict: CubeVerdict, explanation: CubeExplanation) -> None:
    voice = Voice(BLACK, YOU) if verdict.is_answer else Voice(YOU, BLACK)
    said = cube_comment(explanation, voice)
    print(f"{_heading(name, verdict)}: {said.principle.id}")
    for reason in said.reasons:
        print(f"  {reason.concept}: {reason.text}")
    if said.what_if:
        print(f"  what if: {said.what_if.text}")


def _holds_in_full(verdict: CubeVerdict, explanation: CubeExplanation) -> bool:
    """Tell whether the what-if still changes the choice at the depth that verdicts use."""
    assert explanation.what_if
    twin = explanation.what_if.game
    values = engine().cube(twin.position, twin.movers_stakes)
    is_answer = verdict.is_answer
    return Ruling.of(values, is_answer).choice is not Ruling.of(verdict.values, is_answer).choice


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--boards", action="store_true", help="show the boards, and no reasons")
    arguments = parser.parse_args()
    sample = islice(decisions(arguments.folder, arguments.seed), arguments.count)
    if arguments.boards:
        for name, verdict in sample:
            _print_board(name, verdict)
        return
    principles, times, what_ifs = Counter[str](), [], []
    for name, verdict in sample:
        started = time.process_time()
        explanation = explain_cube(verdict, engine())
        times.append(1000 * (time.process_time() - started))
        principles[explanation.principle] += 1
        if explanation.what_if:
            what_ifs.append(_holds_in_full(verdict, explanation))
        _print(name, verdict, explanation)
    total = principles.total()
    print(f"\n{total} decisions")
    for principle, count in principles.most_common():
        print(f"{count / total:6.1%} {principle}")
    print(f"{len(what_ifs) / total:6.1%} have a what-if")
    print(f"A full search agrees with {sum(what_ifs)} of those {len(what_ifs)}")
    if total > 1:
        print(f"CPU time at p95: {quantiles(times, n=20)[-1]:.0f} ms")


if __name__ == "__main__":
    main()
