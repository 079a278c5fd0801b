"""Storing the assessments of a game's choices, and reading their verdicts."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter

from cachetools import TTLCache, cachedmethod

from goldpoint.coach.assessment import Assessment
from goldpoint.coach.verdict import Verdict
from goldpoint.coach.versions import Edition
from goldpoint.engine.protocol import CubeValues
from goldpoint.rules.game import Game
from goldpoint.rules.record import CubeTurn, Turn
from goldpoint.services.analysis.findings import (
    CubeFindings,
    PlayFindings,
    assessment_of_turn,
    read_look,
    read_turn_findings,
)
from goldpoint.services.analysis.problems import Problem
from goldpoint.store import verdicts as store
from goldpoint.store.database import Database
from goldpoint.store.verdicts import StoredVerdict

Findings = tuple[int, str]
"""A depth and JSON, as they are stored."""

_VERDICTS_KEPT = 10_000
"""About what three hundred games in play hold, since each request reads all of its game's."""
_KEPT_AT_ONCE, _TOGETHER_SECONDS = 100, 0.25


class VerdictKeeper:
    """Stores assessments under the name of the engine and the search that made them."""

    def __init__(self, database: Database, edition: Edition) -> None:
        self.database, self.edition = database, edition
        self._just_kept: TTLCache[object, Findings] = TTLCache(_KEPT_AT_ONCE, _TOGETHER_SECONDS)
        self._keeping = threading.Condition()

    @cachedmethod(
        attrgetter("_just_kept"),
        key=lambda _, game_id, start, choice, found: (game_id, choice),
        condition=attrgetter("_keeping"),
    )
    def keep_live(
        self, game_id: str, start: Game, choice: Turn | CubeTurn, found: Assessment | CubeValues
    ) -> Findings:
        """Store one assessment once, though the page and the computer both come with it."""
        self.keep(game_id, start, {choice: found})
        depth, findings = _encoded(found)
        return depth, findings.model_dump_json()

    def keep(
        self, game_id: str, start: Game, found: Mapping[Turn | CubeTurn, Assessment | CubeValues]
    ) -> None:
        """Store assessments, in place of any that another engine or search has made.

        None is stored if the game no longer has that `start`, as after its rules were corrected.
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
            store.save(connection, game_id, start, rows)


def read_assessment(turn: Turn, stored: Findings, look: Findings | None) -> Assessment:
    """A turn's stored assessment, deepened by its reader's closer look. Raises `ValueError`."""
    depth, text = stored
    assessment = assessment_of_turn(turn, read_turn_findings(text), depth)
    closer = read_look(turn.position, turn.roll, look and look[1])
    return assessment.deepened(closer) if closer else assessment


@lru_cache(_VERDICTS_KEPT)
def read_verdict(turn: Turn, stored: Findings, look: Findings | None) -> Verdict:
    """The verdict that `read_assessment` gives on the play that was made."""
    return read_assessment(turn, stored, look).verdict(turn.play)


def _encoded(found: Assessment | CubeValues) -> tuple[int, PlayFindings | CubeFindings]:
    findings = PlayFindings.of(found) if isinstance(found, Assessment) else CubeFindings.of(found)
    return found.depth, findings
