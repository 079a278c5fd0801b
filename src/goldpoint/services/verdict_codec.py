"""Verdicts as stored JSON. Only the engine's findings are kept; the words are made afresh."""

from collections.abc import Mapping
from typing import Any

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.book import book_plays
from goldpoint.engine.protocol import Chances, CubeValues
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.record import Turn


def encode_verdict(verdict: Verdict) -> dict[str, Any]:
    return {
        "best": verdict.best.moves,
        "chances": verdict.chances,
        "best_chances": verdict.best_chances,
        "is_decision": verdict.is_decision,
    }


def decode_verdict(turn: Turn, stored: Mapping[str, Any]) -> Verdict:
    best = play_of_dice(turn.position, turn.roll, stored["best"])
    return Verdict(
        turn.position,
        turn.roll,
        turn.play,
        best,
        Chances(*stored["chances"]),
        Chances(*stored["best_chances"]),
        stored["is_decision"],
        book_plays(turn.position, turn.roll).get(best.result),
        turn.stakes,
    )


def encode_cube_values(values: CubeValues) -> dict[str, Any]:
    return values._asdict()


def decode_cube_values(stored: Mapping[str, Any]) -> CubeValues:
    chances = Chances(*stored["chances"])
    return CubeValues(stored["no_double"], stored["double_take"], chances, stored["take_point"])
