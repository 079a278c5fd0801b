"""Reviews as stored jobs: behind live games, through restarts, and set aside when they fail."""

from dataclasses import replace
from queue import Empty

import pytest
from sqlalchemy import select

from goldpoint.coach.versions import Edition
from goldpoint.engine.tasks import Priority
from goldpoint.engine.workers import EngineWorkers
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services import jobs
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.verdicts import VerdictKeeper
from goldpoint.services.wiring import open_services
from goldpoint.store import tables
from harness.engines import GATE, FailingEngine, GatedEvaluator, RenamedEngine
from harness.games import Sitting
from harness.loop import awaited
from harness.processes import PATIENCE, wait_until
from harness.site import reviewed, sit_down
from tests.services.review.test_remaking import SteppedEngine
from tests.services.review.test_reviews import BEST, BLUNDER, finished

WHITE, BLACK = Side


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_review_holds_up_no_live_game_and_goes_on_after_a_restart(
    place, engine, tmp_path, monkeypatch
):
    monkeypatch.setenv(GATE, str(tmp_path))

    def held_workers():
        return len(list(tmp_path.glob("held-*")))

    with EngineWorkers(GatedEvaluator, 2) as gated, open_services(place, gated) as services:
        # This review has a task for each worker, and neither task can end.
        game = finished(services, BLUNDER)
        wait_until(held_workers)
        live = sit_down(services, START, "31")
        live.move(BEST)
        assert live.verdict(0).examined.verdict.grade == "best"
        assert len(live.let_computer_play().turns) == 2
        status = services.reviews.status(PERSONAL, game)
        assert (held_workers(), status.review, status.job.failures) == (1, None, 0)
    with open_services(place, engine) as services:
        assert reviewed(services, game).tallies[WHITE].mistakes == 1


def test_a_review_that_keeps_failing_is_set_aside_until_it_is_asked_for(
    place, engine, monkeypatch, new_client_of
):
    monkeypatch.setattr(jobs, "_LOOK_AGAIN_SECONDS", 0.01)
    failing = FailingEngine(engine, Priority.BACKGROUND)
    with open_services(place, failing) as services, new_client_of(services) as client:
        game = finished(services, BLUNDER)
        wait_until(lambda: client.get(f"/app/games/{game}/review").json()["is_set_aside"])
        failing.failing.clear()
        reviewed(services, finished(services, BEST))
        assert "set aside" in client.get(f"/games/{game}/review").text
        client.post(f"/games/{game}/review").raise_for_status()
        assert reviewed(services, game).tallies[WHITE].mistakes == 1


def test_an_assessment_records_its_source_and_gives_way_only_to_anothers(services, engine):
    table = Sitting(services, finished(services, BLUNDER))
    reviewed(services, table.id)
    database, start, turn = services.access.database, table.record.start, table.record.turns[0]
    before = table.game.assessment(1)
    with database.reading() as connection:
        query = select(tables.verdicts.c["evaluator", "depth"]).filter_by(seq=1)
        assert connection.execute(query).one() == (Edition(engine.name).of_search, before.depth)

    other = replace(before, is_decision=False)
    VerdictKeeper(database, Edition(engine.name)).keep(table.game, {turn: other})
    later = VerdictKeeper(database, Edition("a later engine"))
    corrected = replace(table.record, start=replace(start, stakes=Stakes(Cube())))
    later.keep(replace(table.game, record=corrected), {turn: other})
    assert table.game.assessment(1) == before
    later.keep(table.game, {turn: other})
    assert table.game.assessment(1) == other


def test_a_wide_engine_reviews_several_games_at_once_and_each_only_once(place, engine):
    wide = SteppedEngine(engine)
    wide.width = 8
    with open_services(place, wide) as services:
        games = [finished(services, moves) for moves in (BLUNDER, BEST)]
        held = [wide.held.get(timeout=PATIENCE) for _ in games]
        services.jobs.wake()
        with pytest.raises(Empty):
            wide.held.get(timeout=0.2)
        wide.is_open = True
        for task, future in held:
            future.set_result(engine.submit(task).result())
        assert [reviewed(services, game).tallies[WHITE].mistakes for game in games] == [1, 0]


def test_a_rollout_ends_on_the_same_game_however_many_cores_play_it(place, engine):
    def findings(width):
        cores = RenamedEngine(engine, engine.name)
        cores.width = width
        with open_services(place, cores) as services:
            game = read_start("XGID=-AAA-A-------------a-a-aa-:0:0:1:00:0:0:0:0:10", "")
            looks = services.closer_looks
            name = awaited(looks.start(PERSONAL, game, "rollout", None)).so_far.id
            wait_until(lambda: not looks.status(PERSONAL, name).is_running)
            return looks.status(PERSONAL, name).so_far.findings

    narrow = findings(1)
    assert narrow.games >= 144
    assert findings(5) == narrow
