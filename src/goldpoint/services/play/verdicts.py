"""Verdicts as they are stored. Only the engine's findings are kept; the words are made afresh."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter

from cachetools import TTLCache, cachedmethod
from pydantic import BaseModel, ConfigDict

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.book import book_plays
from goldpoint.coach.cube import CubeVerdict
from goldpoint.engine.protocol import Chances, CubeValues
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.record import Turn
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.store import games, reviews
from goldpoint.store import verdicts as store
from goldpoint.store.database import Database
from goldpoint.store.verdicts import StoredVerdict

_VERDICTS_KEPT = 10_000
"""About what three hundred games in play hold, since each request reads all of its game's."""
_KEPT_AT_ONCE, _TOGETHER_SECONDS = 100, 0.25


class _Findings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class PlayFindings(_Findings):
    best: tuple[tuple[int, int], ...]
    chances: Chances
    best_chances: Chances
    is_decision: bool


class CubeFindings(_Findings):
    no_double: float
    double_take: float
    chances: Chances
    take_point: float


class VerdictKeeper:
    """Stores verdicts under the name of the evaluator that made them."""

    def __init__(self, database: Database, jobs: Jobs, evaluator_name: str) -> None:
        self.database, self.jobs, self.evaluator_name = database, jobs, evaluator_name
        self._just_kept: TTLCache[object, None] = TTLCache(_KEPT_AT_ONCE, _TOGETHER_SECONDS)
        self._keeping = threading.Condition()

    @cachedmethod(attrgetter("_just_kept"), condition=attrgetter("_keeping"))
    def keep_live(self, game_id: str, seq: int, verdict: Verdict) -> None:
        """Store a play's verdict once, though the page and the computer both come with it."""
        self.keep(game_id, {seq: verdict})

    def keep(self, game_id: str, found: Mapping[int, Verdict | CubeVerdict]) -> None:
        """Store verdicts by `seq`. If one replaces a shallower, the review is added up again."""
        encoded = {seq: self._encoded(verdict) for seq, verdict in found.items()}
        with self.database.writing() as connection:
            has_replaced = store.save(connection, game_id, encoded)
            is_outdated = has_replaced and reviews.find(connection, game_id) is not None
            if is_outdated:
                owner = games.owner_of(connection, game_id)
                self.jobs.request(connection, JobKind.REVIEW, owner, game_id)
        if is_outdated:
            self.jobs.wake()

    def _encoded(self, verdict: Verdict | CubeVerdict) -> StoredVerdict:
        findings: _Findings
        if isinstance(verdict, CubeVerdict):
            values = verdict.values._asdict()
            depth = values.pop("depth")
            findings = CubeFindings(**values)
        else:
            depth = verdict.depth
            findings = PlayFindings(
                best=verdict.best.moves,
                chances=verdict.chances,
                best_chances=verdict.best_chances,
                is_decision=verdict.is_decision,
            )
        return StoredVerdict(findings.model_dump(mode="json"), self.evaluator_name, depth)


@lru_cache(_VERDICTS_KEPT)
def decode_verdict(turn: Turn, depth: int, text: str) -> Verdict:
    stored = PlayFindings.model_validate_json(text)
    best = play_of_dice(turn.position, turn.roll, stored.best)
    return Verdict(
        turn.position,
        turn.roll,
        turn.play,
        best,
        stored.chances,
        stored.best_chances,
        stored.is_decision,
        book_plays(turn.position, turn.roll).get(best.result),
        turn.stakes,
        depth,
    )


def decode_cube_values(depth: int, text: str) -> CubeValues:
    return CubeValues(**dict(CubeFindings.model_validate_json(text)), depth=depth)
