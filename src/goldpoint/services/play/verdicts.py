"""This module stores the assessments of a game's choices."""

from collections.abc import Mapping
from dataclasses import dataclass

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.versions import Edition
from goldpoint.engine.protocol import CubeValues
from goldpoint.rules.record import CubeTurn, Turn
from goldpoint.services.analysis.findings import (
    CubeFindings,
    PlayFindings,
)
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.events import announce
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.store.database import Database
from goldpoint.store.play import verdicts as store
from goldpoint.store.play.verdicts import StoredVerdict


@dataclass(frozen=True)
class VerdictKeeper:
    """The keeper stores assessments under the name of the engine and the search that made them."""

    database: Database
    edition: Edition

    def keep(
        self, game: SeatedGame, found: Mapping[Turn | CubeTurn, Assessment | CubeValues]
    ) -> None:
        """Store assessments, in place of any that another engine or search has made.

        None is stored if the game no longer has the same start, as after its rules were corrected.
        """
        rows = {}
        for choice, each in found.items():
            depth, findings = _encoded(each)
            rows[choice.seq] = StoredVerdict(
                findings.model_dump(mode="json"),
                self.edition.of_search,
                depth,
                Problem.of(choice).key,
            )
        with self.database.writing() as connection:
            store.save(connection, game.id, game.record.start, rows)
        announce(self.database, game.match_id)


def _encoded(found: Assessment | CubeValues) -> tuple[int, PlayFindings | CubeFindings]:
    findings = PlayFindings.of(found) if isinstance(found, Assessment) else CubeFindings.of(found)
    return found.depth, findings
