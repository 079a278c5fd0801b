"""A decision has one assessment for a learner, wherever they meet it."""

from contextlib import suppress
from dataclasses import dataclass

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.versions import Edition
from goldpoint.engine.protocol import CUBE_DEPTH, CubeValues
from goldpoint.rules.plays import Play
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.findings import (
    PlayFindings,
    read_cube_look,
    read_cube_values,
    read_look,
)
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.threads import in_thread
from goldpoint.store.database import Database
from goldpoint.store.play import verdicts
from goldpoint.store.review import closer_looks

_Stored = tuple[int, str]
"""Stored findings are a depth and JSON."""


@dataclass(frozen=True)
class Assessor:
    """An `Assessor` reuses an assessment from a learner's games, or else asks the engine.

    Both come from the same search policy. The learner's own deeper search or rollout takes
    precedence over either. Each method raises `EngineError`.
    """

    database: Database
    advisor: Advisor

    async def roll(
        self, learner: str, problem: Problem, *wanted: Play | None, checks_all: bool = False
    ) -> Assessment:
        """Assess a problem's roll, with the `wanted` plays scored and checked."""
        position, stakes, roll, _ = problem
        assert roll
        stored, closer = await in_thread(self._stored, learner, problem)
        found = None
        with suppress(ValueError):
            if stored:
                found = PlayFindings.model_validate_json(stored[1]).assessment(
                    position, roll, stakes
                )
        found = found or await self.advisor.assessment(position, roll, stakes)
        look = read_look(position, roll, closer and closer[1])
        unscored = (each.play for each in look if each.play.result not in found.scores)
        listed = found.plays if checks_all else []
        found = await self.advisor.including(found, *filter(None, wanted), *unscored, *listed)
        return found.deepened(look) if look else found

    async def cube(self, learner: str, problem: Problem) -> CubeValues:
        """Find a problem's values of doubling, searched in full."""
        stored, closer = await in_thread(self._stored, learner, problem)
        if values := read_cube_look(closer):
            return values
        with suppress(ValueError):
            if stored and stored[0] == CUBE_DEPTH:
                return read_cube_values(*stored)
        return await self.advisor.cube(problem.game)

    def closer_look(self, learner: str, problem: Problem) -> _Stored | None:
        """Read the stored findings of the learner's deeper search or rollout of a problem."""
        with self.database.reading() as connection:
            look = closer_looks.find(connection, learner, problem.key)
        return (look.depth, look.findings) if look else None

    def _stored(self, learner: str, problem: Problem) -> tuple[_Stored | None, _Stored | None]:
        evaluator = Edition(self.advisor.engine.name).of_search
        with self.database.reading() as connection:
            stored = verdicts.find(connection, learner, problem.key, evaluator)
        return stored, self.closer_look(learner, problem)
