"""Compare the coach's plans with an expert's, and fit the two rankers of plans to them.

python -m tools.coach.expert_plans FOLDER validate   cross-validates the rankers
python -m tools.coach.expert_plans FOLDER fit        fits and stores them
python -m tools.coach.expert_plans FOLDER held-out   measures the coach as it stands

The rankers are fitted on the expert's play, and measured with the play that our engine finds.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sklearn.model_selection import KFold

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.plans import evident_plan, plan_of
from goldpoint.coach.plans.choosing import evident_choice, ranker_input
from goldpoint.coach.plans.facts import candidates
from goldpoint.coach.ranker import Ranker, RankerInput
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import Stakes
from goldpoint.services.analysis.positions import read_stakes, read_turn
from harness.sparring import engine
from tools.coach import ranking
from tools.coach.expert_cases import expert_cases
from tools.coach.ranking import Example


class _Case(NamedTuple):
    position: Position
    roll: Roll
    stakes: Stakes
    experts_result: Position
    plan: str

    @classmethod
    def of(cls, case: dict[str, Any]) -> "_Case":
        position, roll = read_turn(case["position"], case["roll"])
        result = parse_play(position, roll, case["better"]).result
        return cls(position, roll, read_stakes(case["position"]), result, case["plan"])

    def question(self, best: Position | None = None) -> RankerInput:
        return ranker_input(
            self.position, self.stakes, candidates(self.position, self.stakes), best
        )

    def engines_result(self) -> Position:
        return analyse(self.position, self.roll, engine(), self.stakes).best.result


class _Answer(NamedTuple):
    case: _Case
    plan: str | None
    is_evident: bool


def _fitted(cases: Sequence[_Case]) -> dict[str, Ranker]:
    from_the_board = [Example(each.question(), [each.plan]) for each in cases]
    with_the_play = [Example(each.question(each.experts_result), [each.plan]) for each in cases]
    return {"evident_plans": ranking.fit(from_the_board), "plans": ranking.fit(with_the_play)}


def _cross_validated(cases: Sequence[_Case]) -> list[_Answer]:
    answers = []
    for fitted, left_out in KFold(ranking.FOLDS, shuffle=True, random_state=0).split(cases):
        rankers = _fitted([cases[index] for index in fitted])
        for case in (cases[index] for index in left_out):
            evident = evident_choice(case.position, case.question(), rankers["evident_plans"])
            ranked = rankers["plans"].ranked(case.question(case.engines_result()))
            answers.append(_Answer(case, evident or next(iter(ranked), None), bool(evident)))
    return answers


def _as_it_stands(case: _Case) -> _Answer:
    plan = plan_of(case.position, case.stakes, case.engines_result())
    return _Answer(case, plan.aim if plan else None, bool(evident_plan(case.position, case.stakes)))


def _agreement(answers: Sequence[_Answer]) -> str:
    right = sum(each.plan == each.case.plan for each in answers)
    return f"{right / max(len(answers), 1):.1%} of {len(answers)}"


def _print(answers: Sequence[_Answer]) -> None:
    print("| The expert's plan | Cases | The coach's |")
    for name, count in Counter(each.case.plan for each in answers).most_common():
        said = Counter(each.plan for each in answers if each.case.plan == name).most_common()
        print(f"| {name} | {count} | {', '.join(f'{plan} {n}' for plan, n in said)} |")
    allowed = sum(each.case.plan in each.case.question().candidates for each in answers)
    print(f"The plan is the expert's in {_agreement(answers)}.")
    print(f"Where it is evident: {_agreement([each for each in answers if each.is_evident])}.")
    print(f"The expert's is a candidate in {allowed / len(answers):.1%}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("task", choices=["validate", "fit", "held-out"])
    asked = parser.parse_args()
    found = expert_cases(asked.folder, "expert_plays", are_held_out=asked.task == "held-out")
    cases = [_Case.of(case) for case in found if case["plan"]]
    if asked.task == "fit":
        for name, ranker in _fitted(cases).items():
            ranking.write(name, ranker)
    elif asked.task == "validate":
        _print(_cross_validated(cases))
    else:
        _print(list(map(_as_it_stands, cases)))


if __name__ == "__main__":
    main()
