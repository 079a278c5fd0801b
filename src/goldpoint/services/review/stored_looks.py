"""This module reads stored searches and rollouts, and keeps what a finished one has found."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, TypeAdapter
from sqlalchemy import Connection

from goldpoint.coach.grading.closer_looks import DEPTHS, CloserLook, Findings, Method
from goldpoint.engine.match_equity import take_point
from goldpoint.rules.notation import play_of_dice
from goldpoint.services.analysis.findings import CubeFindings, LookFindings
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.analysis.problems import Problem
from goldpoint.store.review import closer_looks, reviews
from goldpoint.store.review import look_requests as store
from goldpoint.store.review.look_requests import StoredLookRequest
from goldpoint.store.times import read_time
from goldpoint.store.training import cards

UNKNOWN_ENGINE = ""
"""An earlier release's look is recorded with this engine, so that a search of it is made again."""
_FINDINGS = TypeAdapter(Findings)


class CloserLookQuestion(BaseModel):
    """This is the stored form of what a closer look compares."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    position: str
    plays: list[tuple[tuple[int, int], ...]]
    roll: str
    method: Method

    @classmethod
    def of(cls, look: CloserLook) -> "CloserLookQuestion":
        return cls(
            position=Problem.in_game(look.game).identifier,
            roll=str(look.game.roll or ""),
            plays=[play.moves for play in look.plays],
            method=look.method,
        )

    def look(self) -> CloserLook:
        game = read_start(self.position, self.roll)
        plays = [play_of_dice(game.position, game.roll, each) for each in self.plays if game.roll]
        return CloserLook(game, tuple(plays), self.method)


class CloserLookSoFar(NamedTuple):
    id: str
    look: CloserLook
    findings: Findings
    started_at: datetime

    @property
    def problem(self) -> Problem:
        return Problem.in_game(self.look.game)

    @property
    def progress(self) -> float:
        return self.look.progress(self.findings)

    @property
    def is_finished(self) -> bool:
        return self.progress >= 1


def find_look_so_far(connection: Connection, learner: str, name: str) -> CloserLookSoFar | None:
    """Find one of a learner's closer looks, or None if it is missing or damaged."""
    stored = store.find(connection, learner, name)
    return _read(stored) if stored else None


def looks_so_far(connection: Connection, learner: str) -> list[CloserLookSoFar]:
    """List the few closer looks that are kept for a learner, the latest first."""
    return list(filter(None, map(_read, store.latest(connection, learner))))


def keep_look(
    connection: Connection,
    learner: str,
    look: CloserLook,
    found: Findings,
    engine: str,
    found_at: int,
) -> None:
    """Make a finished look the learner's assessment of its problem, unless that is deeper."""
    problem = Problem.in_game(look.game)
    findings: LookFindings | CubeFindings
    if look.plays:
        findings = LookFindings.of_plays(look.scored_plays(found))
    else:
        findings = CubeFindings.of(look.cube_values(found, take_point(problem.stakes)))
    row = {
        "problem": problem.key,
        "findings": findings.model_dump(mode="json"),
        "evaluator": engine,
        "depth": DEPTHS[look.method],
        "found_at": found_at,
    }
    if closer_looks.put(connection, learner, row):
        outdate(connection, learner, problem)


def outdate(connection: Connection, learner: str, problem: Problem) -> None:
    """Mark as stale the learner's reviews and cards that came from a problem's assessment."""
    reviews.outdate(connection, learner, problem.key)
    for card in cards.find_cards(connection, learner, problem.card_names).values():
        cards.save_findings(connection, learner, card._replace(edition=reviews.OUTDATED))


def _read(stored: StoredLookRequest) -> CloserLookSoFar | None:
    with suppress(ValueError):
        look = CloserLookQuestion.model_validate_json(stored.question).look()
        findings = _FINDINGS.validate_json(stored.findings)
        if started_at := read_time(stored.started_at):
            return CloserLookSoFar(stored.id, look, findings, started_at)
    return None
