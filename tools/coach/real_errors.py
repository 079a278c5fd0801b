"""This module reads real players' errors and decisions from a folder of test vectors.

The errors are split by position. One half is for fitting and for study, and the other only for
measuring.
"""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from goldpoint.formats.ids.gnubg import parse_position_id
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import Stakes


class RealError(NamedTuple):
    identifier: str
    position: Position
    roll: Roll
    stakes: Stakes
    best: Play
    played: Play
    gap: float
    """The gap is measured by GNU Backgammon at 4-ply."""


def real_errors(folder: Path, are_unseen: bool) -> list[RealError]:
    """Read the seen or unseen half of `real_errors.jsonl`. All in `teacher.jsonl` is seen."""
    taught = {parse_id(case["position"]).position for case in cases(folder, "teacher")}
    errors = map(_error, cases(folder, "real_errors"))
    return [
        error
        for error in errors
        if are_unseen == (error.position not in taught and _is_odd(error.identifier))
    ]


def cases(folder: Path, name: str) -> list[dict[str, Any]]:
    return list(map(json.loads, (folder / f"{name}.jsonl").read_text().splitlines()))


def _is_odd(identifier: str) -> bool:
    return sha256(identifier.partition(":")[0].encode()).digest()[0] % 2 == 1


def _error(case: dict[str, Any]) -> RealError:
    game, roll = parse_id(case["position"]), Roll.parse(case["roll"])
    plays = {play.result: play for play in legal_plays(game.position, roll)}
    best, played = (plays[parse_position_id(case[key])] for key in ("best", "played"))
    return RealError(
        case["position"], game.position, roll, game.movers_stakes, best, played, case["gap"]
    )
