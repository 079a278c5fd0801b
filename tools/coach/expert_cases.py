"""This module reads an expert's annotated problems from a folder of test vectors.

A fifth of them, chosen by position, are held out. They are for the last measurement alone.
"""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from goldpoint.coach.grading.analysis import compare
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.rules.notation import parse_play
from goldpoint.services.analysis.positions import read_start
from harness.sparring import engine
from tools.coach.real_errors import cases


class AnnotatedPlay(NamedTuple):
    case: dict[str, Any]
    verdict: Verdict
    """The verdict is on the play that the teacher rejects, beside the teacher's own."""

    @property
    def principles(self) -> list[str]:
        return list(self.case["principles"])


def expert_cases(folder: Path, name: str, are_held_out: bool = False) -> list[dict[str, Any]]:
    """Read the cases in `expert_plays` or `expert_cube` that are for study, or those held out."""
    return [case for case in cases(folder, name) if _is_held_out(case) == are_held_out]


def ordinary_cases(name: str) -> list[dict[str, Any]]:
    """Read `ordinary_errors` or `ordinary_cubes`, which are our own positions, model-labelled."""
    return cases(Path(__file__).parent, name)


def share(outcomes: Sequence[object]) -> str:
    """Write the share of the outcomes that are true, as in "56.0% of 133"."""
    return f"{sum(map(bool, outcomes)) / max(len(outcomes), 1):.1%} of {len(outcomes)}"


def annotated(case: dict[str, Any]) -> AnnotatedPlay:
    """Add the engine's figures to a case of two plays."""
    game = read_start(case["position"], case["roll"])
    assert game.roll
    better, worse = (parse_play(game.position, game.roll, case[key]) for key in ("better", "worse"))
    return AnnotatedPlay(
        case, compare(game.position, game.roll, better, worse, game.stakes, engine())
    )


def _is_held_out(case: dict[str, Any]) -> bool:
    return sha256(case["position"].encode()).digest()[0] % 5 == 0
