"""Deeper searches and rollouts, as jobs that a learner starts, watches and may stop."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, TypeAdapter

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.inquiries import DEPTHS, Findings, Inquiry, Method
from goldpoint.engine.tasks import Priority
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.inquiries import STEP_SECONDS, inquiry_into
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.errors import NotFoundError
from goldpoint.services.jobs import Job, JobKind, Jobs, Steps
from goldpoint.services.play.matches import new_id
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.verdicts import VerdictKeeper
from goldpoint.store import games, jobs, learners
from goldpoint.store import inquiries as store
from goldpoint.store.database import Database
from goldpoint.store.inquiries import StoredInquiry

_KEPT = 20
_FINDINGS = TypeAdapter(Findings)


class Origin(NamedTuple):
    """The choice in a stored game that a position was taken from."""

    game_id: str
    seq: int


class InquiryStatus(NamedTuple):
    id: str
    inquiry: Inquiry
    findings: Findings
    is_running: bool
    replaces_a_verdict: bool

    @property
    def progress(self) -> float:
        return self.inquiry.progress(self.findings)


class _Question(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    position: str
    plays: list[tuple[tuple[int, int], ...]]
    roll: str
    method: Method

    @classmethod
    def of(cls, inquiry: Inquiry) -> "_Question":
        game = inquiry.game
        return cls(
            position=format_id(replace(game, phase=Phase.ROLL, roll=None)),
            roll=str(game.roll or ""),
            plays=[play.moves for play in inquiry.plays],
            method=inquiry.method,
        )

    def inquiry(self) -> Inquiry:
        game = read_start(self.position, self.roll)
        plays = [play_of_dice(game.position, game.roll, each) for each in self.plays if game.roll]
        return Inquiry(game, tuple(plays), self.method)


@dataclass(frozen=True)
class Inquiries:
    """A method that takes an id raises `NotFoundError` unless the learner has that inquiry."""

    database: Database
    jobs: Jobs
    advisor: Advisor
    keeper: VerdictKeeper
    clock: Callable[[], datetime]

    def start(
        self, learner: str, game: Game, method: Method, played: Play | None, origin: Origin | None
    ) -> InquiryStatus:
        """Begin one, and stop any other of theirs. An origin with another position is ignored."""
        verdicts = self._verdicts_at(learner, origin, game)
        made = next((each.play for each in verdicts.values() if isinstance(each, Verdict)), played)
        inquiry, name = inquiry_into(game, method, self.advisor, made, played), new_id()
        game_id, seq = origin if origin and verdicts else (None, None)
        question = _Question.of(inquiry).model_dump(mode="json")
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            jobs.remove_kind(connection, learner, JobKind.INQUIRY)
            store.keep_latest(connection, learner, _KEPT - 1)
            values = {"id": name, "game_id": game_id, "seq": seq, "question": question}
            store.add(connection, learner, self.clock(), findings={}, **values)
            jobs.add(connection, Job(JobKind.INQUIRY, name, learner), self.clock(), game_id)
        self.jobs.wake()
        return self.status(learner, name)

    def status(self, learner: str, name: str) -> InquiryStatus:
        with self.database.reading() as connection:
            stored = store.find(connection, learner, name)
            job = jobs.find(connection, JobKind.INQUIRY, learner, name)
        if stored is None:
            raise NotFoundError("not_found.inquiry")
        is_running = job is not None and not job.is_set_aside
        return InquiryStatus(name, *_read(stored), is_running, stored.game_id is not None)

    def stop(self, learner: str, name: str) -> InquiryStatus:
        """What it has found stays to be read, but replaces no verdict."""
        with self.database.writing() as connection:
            jobs.remove(connection, Job(JobKind.INQUIRY, name, learner))
        return self.status(learner, name)

    def work(self, job: Job) -> Steps:
        """Go on from what is stored, and at the end replace the verdict that it began from."""
        with self.database.reading() as connection:
            stored = store.find(connection, job.learner_id, job.subject)
        if stored is None:
            return
        inquiry, findings = _read(stored)
        while inquiry.progress(findings) < 1:
            task = inquiry.task(findings.games)
            outcomes = self.advisor.engine.submit(task, Priority.BACKGROUND, STEP_SECONDS).result()
            findings = findings.adding(outcomes)
            with self.database.writing() as connection:
                store.save_findings(connection, stored.id, asdict(findings))
            if (progress := inquiry.progress(findings)) < 1:
                yield progress
        if stored.game_id and stored.seq is not None:
            earlier = self._verdicts_at(
                job.learner_id, Origin(stored.game_id, stored.seq), inquiry.game
            )
            found = {seq: _revised(each, inquiry, findings) for seq, each in earlier.items()}
            self.keeper.keep(stored.game_id, found)

    def _verdicts_at(
        self, learner: str, origin: Origin | None, game: Game
    ) -> dict[int, Verdict | CubeVerdict]:
        """Those on this very position, by `seq`. A double and its answer go together."""
        with self.database.reading() as connection:
            stored = games.find_game(connection, learner, origin.game_id) if origin else None
        if stored is None or origin is None:
            return {}
        seated, seq = SeatedGame.of(stored), origin.seq
        if game.roll:
            verdict = seated.verdicts.get(seq)
            asked = verdict and (verdict.position, verdict.roll, verdict.stakes)
            is_same = asked == (game.position, game.roll, game.stakes)
            return {seq: verdict} if verdict and is_same else {}
        return {
            at: each
            for at, each in seated.cube_verdicts.items()
            if abs(at - seq) <= 1
            and (each.game.position, each.game.movers_stakes) == (game.position, game.stakes)
        }


def _read(stored: StoredInquiry) -> tuple[Inquiry, Findings]:
    try:
        question = _Question.model_validate_json(stored.question)
        return question.inquiry(), _FINDINGS.validate_json(stored.findings)
    except ValueError as error:
        raise NotFoundError("not_found.inquiry") from error


def _revised(
    verdict: Verdict | CubeVerdict, inquiry: Inquiry, findings: Findings
) -> Verdict | CubeVerdict:
    if isinstance(verdict, CubeVerdict):
        return replace(verdict, values=inquiry.cube_values(findings, verdict.values.take_point))
    played = [play.result for play in inquiry.plays].index(verdict.play.result)
    best = findings.ranked()[0]
    # A play is not marked down for a difference that is too small to call.
    best = best if findings.lead(best, played).is_clear else played
    return replace(
        verdict,
        best=verdict.play if best == played else inquiry.plays[best],
        chances=findings.chances(played, verdict.stakes),
        best_chances=findings.chances(best, verdict.stakes),
        depth=DEPTHS[inquiry.method],
    )
