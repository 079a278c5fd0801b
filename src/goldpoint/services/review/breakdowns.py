"""A breakdown is what a reviewed game adds to its learner's profile."""

from contextlib import suppress
from functools import partial
from typing import Annotated, NamedTuple

from pydantic import Field, FiniteFloat, TypeAdapter, ValidationError
from sqlalchemy import Connection

from goldpoint.coach.grading.choices import choice_text
from goldpoint.coach.reviews.breakdown import Breakdown, break_down
from goldpoint.coach.reviews.review import Decision
from goldpoint.engine.protocol import Evaluator
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.store.review import breakdowns

_Count = Annotated[int, Field(ge=0)]
GameSums = dict[str, tuple[_Count, _Count, FiniteFloat, FiniteFloat]]
"""Each facet has the fields of `Sums` as a plain tuple, which is several times quicker to read."""
_SUMS = TypeAdapter(GameSums)
_SLIPS = TypeAdapter(list[tuple[str, str, FiniteFloat, str, list[str]]])


class StoredSlip(NamedTuple):
    card: str
    played: str
    loss: float
    plan: str
    tendencies: list[str]


def broken_down(game: SeatedGame, learner: str, engine: Engine) -> Breakdown:
    """Have a worker sum up the learner's own decisions, which takes too long for this process."""
    own = [each for each in game.decisions if game.seats[each.side].learner == learner]
    return engine.submit(partial(_break_down, own), Priority.BACKGROUND).result()


def keep_breakdown(
    connection: Connection, learner: str, game: SeatedGame, found: Breakdown
) -> None:
    """Store a breakdown with the learner's review of the game."""
    verdicts = {each.seq: each.verdict for each in game.decisions}
    slips = [
        StoredSlip(
            Problem.of(verdicts[seq]).card_name, choice_text(verdicts[seq]), loss, plan, ways
        )
        for seq, loss, plan, ways in found.slips
    ]
    breakdowns.save(connection, learner, game.id, found.sums, slips)


def read_sums(text: str | None) -> GameSums | None:
    """Parse a game's stored sums, or return None if they are damaged or yet to be made."""
    with suppress(ValidationError):
        return _SUMS.validate_json(text) if text else None
    return None


def read_slips(text: str | None) -> list[StoredSlip]:
    """Parse a game's stored errors. The list is empty if they are damaged or yet to be made."""
    with suppress(ValidationError):
        return list(map(StoredSlip._make, _SLIPS.validate_json(text or "[]")))
    return []


def _break_down(own: list[Decision], evaluator: Evaluator) -> Breakdown:
    return break_down(own)
