"""Compare the coach's principles for the cube with an expert's, and fit the ranker to them.

python -m tools.coach.expert_cube FOLDER validate    how often each applies; cross-validates
python -m tools.coach.expert_cube FOLDER fit         fits the ranker and stores it
python -m tools.coach.expert_cube FOLDER held-out    measures the coach as it stands
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from goldpoint.coach.cube_reasons import CUBE_PRINCIPLES, explain_cube
from goldpoint.coach.cube_reasons.claims import claims
from goldpoint.coach.cube_reasons.decision import CubeFacts
from goldpoint.coach.cube_reasons.ranker_input import ranker_input
from goldpoint.coach.grading.cube import CubeVerdict, ProperAction
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.game import Phase
from harness.sparring import engine
from tools.coach import ranking
from tools.coach.expert_cases import expert_cases, ordinary_cases, share
from tools.coach.ranking import Example

_ORDINARY_WEIGHT = 0.25
"""An ordinary case has this weight, and an expert's has 1. Cross-validation shows that more would
cost agreement with the expert."""


def verdict_on(case: dict[str, Any]) -> CubeVerdict:
    """Get the engine's verdict on the choice that the expert's reason is about."""
    phase = Phase.DOUBLED if case["about"] == "take" else Phase.ROLL
    game = replace(parse_id(case["position"]), phase=phase)
    return CubeVerdict.advised(game, engine().cube(game.position, game.movers_stakes))


def example_of(verdict: CubeVerdict, principles: Sequence[str]) -> Example:
    decision = CubeFacts(verdict, engine())
    return Example(ranker_input(decision, claims(decision)), principles)


def _ordinary_examples() -> list[Example]:
    found = ordinary_cases("ordinary_cubes")
    examples = (example_of(verdict_on(case), case["principles"]) for case in found)
    return [each._replace(weight=_ORDINARY_WEIGHT) for each in examples]


def print_measures(examples: list[Example], said: Sequence[Sequence[str | None]]) -> None:
    """Print how often each principle applies and is said, and how often it is the expert's."""
    both = list(zip(examples, said, strict=True))
    print("| Principle | The expert gives it | It applies there | It comes first | Rightly |")
    for name in CUBE_PRINCIPLES:
        given = [name in each.question.candidates for each in examples if name in each.choices]
        first = [name in each.choices for each, own in both if own[0] == name]
        print(f"| {name} | {len(given)} | {sum(given)} | {len(first)} | {sum(first)} |")
    covered = [each.question.candidates.keys() & set(each.choices) for each in examples]
    applying = sum(len(each.question.candidates) for each in examples) / len(examples)
    print(f"One of the expert's applies in {share(covered)}. On average {applying:.1f} apply.")
    one, two = ([set(own[:most]) & set(each.choices) for each, own in both] for most in (1, 2))
    print(f"The first reason is the expert's in {share(one)}, and one of two in {share(two)}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("task", choices=["validate", "fit", "held-out"])
    asked = parser.parse_args()
    cases = expert_cases(asked.folder, "expert_cube", are_held_out=asked.task == "held-out")
    judged = [(verdict_on(case), case) for case in cases]
    examples = [example_of(verdict, case["principles"]) for verdict, case in judged]
    if asked.task == "fit":
        ranking.write("cube", ranking.fit([*examples, *_ordinary_examples()]))
        return
    if asked.task == "validate":
        ranked = ranking.cross_validated([*examples, *_ordinary_examples()])
        print_measures(examples, ranked[: len(examples)])
    else:
        said = (explain_cube(verdict, engine(), has_what_if=False) for verdict, _ in judged)
        print_measures(examples, [[reason.principle for reason in each.reasons] for each in said])
    agreed = [ProperAction.of(verdict.values) == case["action"] for verdict, case in judged]
    print(f"The engine's action is the expert's in {share(agreed)}.")


if __name__ == "__main__":
    main()
