"""Verdicts as stored JSON. Only the engine's findings are kept; the words are made afresh."""

from collections.abc import Mapping
from typing import Any

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.book import book_plays
from goldpoint.engine.protocol import Chances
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
    )
