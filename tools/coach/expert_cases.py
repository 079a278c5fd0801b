"""An expert's annotated problems, read from a folder of test vectors.

A fifth of them, chosen by position, are held out. They are for the last measurement alone.
"""

from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from goldpoint.coach.analysis import compare
from goldpoint.coach.verdict import Verdict
from goldpoint.rules.notation import parse_play
from goldpoint.services.analysis.positions import read_start
from harness.sparring import engine
from tools.coach.real_errors import cases

ORDINARY = Path(__file__).with_name("ordinary_errors.jsonl")
"""Errors from our own games and puzzles, with model-labelled principles."""


class AnnotatedPlay(NamedTuple):
    case: dict[str, Any]
    verdict: Verdict
    """On the play that the teacher rejects, beside the teacher's own."""

    @property
    def principles(self) -> list[str]:
        return list(self.case["principles"])


def expert_cases(folder: Path, name: str, are_held_out: bool = False) -> list[dict[str, Any]]:
    """The lines of `expert_plays` or `expert_cube` that are for study, or else the others."""
    return [case for case in cases(folder, name) if _is_held_out(case) == are_held_out]


def ordinary_cases() -> list[dict[str, Any]]:
    return cases(ORDINARY.parent, ORDINARY.stem) if ORDINARY.exists() else []


def annotated(case: dict[str, Any]) -> AnnotatedPlay:
    """A case of two plays, with the engine's figures for them."""
    game = read_start(case["position"], case["roll"])
    assert game.roll
    better, worse = (parse_play(game.position, game.roll, case[key]) for key in ("better", "worse"))
    return AnnotatedPlay(
        case, compare(game.position, game.roll, better, worse, game.stakes, engine())
    )


def _is_held_out(case: dict[str, Any]) -> bool:
    return sha256(case["position"].encode()).digest()[0] % 5 == 0
