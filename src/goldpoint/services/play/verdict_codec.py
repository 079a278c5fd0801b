"""Verdicts as stored JSON. Only the engine's findings are kept; the words are made afresh."""

import json
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.book import book_plays
from goldpoint.engine.protocol import Chances, CubeValues
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.record import Turn

_CHANCES, _CUBE_VALUES = TypeAdapter(Chances), TypeAdapter(CubeValues)
_VERDICTS_KEPT = 3000
"""About what a hundred games in play hold, since each request reads all of its game's."""


def encode_verdict(verdict: Verdict) -> dict[str, Any]:
    return {
        "best": verdict.best.moves,
        "chances": verdict.chances,
        "best_chances": verdict.best_chances,
        "is_decision": verdict.is_decision,
    }


@lru_cache(_VERDICTS_KEPT)
def decode_verdict(turn: Turn, text: str) -> Verdict:
    stored = json.loads(text)
    best = play_of_dice(turn.position, turn.roll, stored["best"])
    return Verdict(
        turn.position,
        turn.roll,
        turn.play,
        best,
        _CHANCES.validate_python(stored["chances"]),
        _CHANCES.validate_python(stored["best_chances"]),
        stored["is_decision"],
        book_plays(turn.position, turn.roll).get(best.result),
        turn.stakes,
    )


def encode_cube_values(values: CubeValues) -> dict[str, Any]:
    return values._asdict()


def decode_cube_values(text: str) -> CubeValues:
    return _CUBE_VALUES.validate_json(text)
