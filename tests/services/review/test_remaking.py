"""What an older engine or coach found is made again, and what the learner did is kept."""

import copy
import json
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from queue import Queue

import pytest
from sqlalchemy import select

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.closer_looks import DEPTHS
from goldpoint.coach.ideas import OTHER, idea_of, taught
from goldpoint.coach.play_reasons.rivals import rival
from goldpoint.coach.versions import Edition
from goldpoint.engine.tasks import Priority
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import START, Side
from goldpoint.services import jobs
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.threads import in_thread
from goldpoint.services.transfer.backup_file import TABLES, TABLES_BY_VERSION
from goldpoint.services.wiring import open_services
from goldpoint.store import tables
from goldpoint.store.database import Database
from goldpoint.store.jobs import MOST_FAILURES, JobKind, count_waiting_reviews
from harness.backups import FIXTURES, SAMPLES, load, saved
from harness.engines import FailingEngine, StalledEngine, WrappedEngine
from harness.history import damaged_games, listed_games
from harness.loop import awaited
from harness.processes import PATIENCE, wait_until
from harness.site import finish_jobs, reviewed, sit_down, stored_jobs
from harness.verdicts import all_cards, disagreements
from tests.services.review.test_reviews import BEST, BLUNDER, BROKEN, finished
from tests.store.test_damaged_rows import run
from tests.store.test_earlier_versions import restore

CARD = "9ba43b72b4eafadd"
"""The samples' card for the opening 3-1."""


class SteppedEngine(WrappedEngine):
    """Holds each background task until the test lets it through."""

    def __init__(self, engine):
        self.engine, self.held, self.is_open = engine, Queue(), False

    def submit(self, task, priority=Priority.LIVE):
        if self.is_open or priority is not Priority.BACKGROUND:
            return self.engine.submit(task, priority)
        future = Future()
        self.held.put((task, future))
        return future

    def next_task(self):
        return self.held.get(timeout=PATIENCE)

    def answer(self, task, future):
        if future.set_running_or_notify_cancel():
            future.set_result(self.engine.submit(task).result())

    def open(self, *taken):
        self.is_open = True
        for each in (*taken, *self.held.queue):
            self.answer(*each)


def as_older(backup, idea="points"):
    """As version 6 would have written it, with every error under one idea."""
    older = copy.deepcopy(backup) | {"goldpoint_backup": 6}
    for table in TABLES.keys() - TABLES_BY_VERSION[6].keys():
        older.pop(table, None)
    for card in older["cards"]:
        card["idea"] = idea
        for field in ("played", "is_cleared", "edition"):
            card.pop(field, None)
    for row in older["verdicts"]:
        row.pop("problem", None)
        row["evaluator"] = "an older engine"
        if "plays" in row["verdict"]:
            row["verdict"] = _two_plays_of(row, older["actions"])
    for review in older["reviews"]:
        review.pop("edition", None)
        for tally in (review["summary"][side] for side in Side):
            if tally["by_idea"]:
                tally["by_idea"] = {idea: sum(tally["by_idea"].values())}
    return older


def _two_plays_of(row, actions):
    found = row["verdict"]
    turn = next(
        each for each in actions if (each["game_id"], each["seq"]) == (row["game_id"], row["seq"])
    )
    _, chances, depth, _ = next(
        (each for each in found["plays"] if sorted(each[0]) == sorted(turn["action"][1:])),
        found["plays"][0],
    )
    return {
        "best": found["plays"][0][0],
        "chances": chances,
        "best_chances": found["yardsticks"][str(depth)],
        "is_decision": found["is_decision"],
    }


def without_games(backup):
    return backup | {
        table: []
        for table in ("matches", "seats", "games", "actions", "verdicts", "hints", "reviews")
    }


def card_in(backup, name=CARD):
    return next(card for card in backup["cards"] if card["name"] == name)


def two_errors(services):
    """A reviewed game in which both sides went wrong."""
    table = sit_down(services, START, "31", then=["31"], mode="two_players")
    table.move(BLUNDER)
    table.play_on()
    table.roll()
    table.move(BLUNDER)
    table.resign()
    assert all(tally.by_idea for tally in reviewed(services, table.id).tallies.values())


@pytest.fixture
def current(new_place, engine):
    """Today's backup of one game with one blunder."""
    with open_services(new_place(), engine) as services:
        reviewed(services, finished(services, BLUNDER))
        return saved(services) | {"days": []}


@pytest.mark.parametrize("version", [5, 11])
def test_an_upgrade_makes_every_verdict_again_and_keeps_the_schedules(place, engine, version):
    def schedules(connection):
        columns = tables.cards.c["learner_id", "name", "schedule", "due_at"]
        return set(map(repr, connection.execute(select(*columns))))

    restore(f"version_{version}.sql", place)
    with closing(Database(place)) as database, database.reading() as connection:
        before = schedules(connection)
    with open_services(place, engine) as services:
        finish_jobs(services)
        with services.access.database.reading() as connection:
            assert schedules(connection) >= before
            made_by = set(connection.scalars(select(tables.verdicts.c.evaluator)))
            ideas = set(connection.scalars(select(tables.cards.c.idea).filter_by(name=CARD)))
        assert (made_by, ideas) == ({Edition(engine.name).of_search}, {BROKEN})
        faults, count = disagreements(services, PERSONAL)
        assert (faults, count > 5) == ([], True)
    with open_services(place, StalledEngine(engine)) as services:
        assert stored_jobs(services) == []


@pytest.mark.parametrize("source", ["database", "backup"])
def test_the_last_release_keeps_its_rollouts_removals_and_notes(place, engine, source):
    earlier = json.loads((FIXTURES / "version_11_studied.json").read_bytes())
    if source == "database":
        restore("version_11_studied.sql", place)
    with open_services(place, engine) as services:
        for _ in range(2 if source == "backup" else 0):
            load(services, earlier)
            finish_jobs(services)
        finish_jobs(services)
        removed, searched, rolled_out = (
            reviewed(services, game.id).decisions[0].verdict for game in listed_games(services)
        )
        assert (searched.depth, searched.grade) == (DEPTHS["search"], "best")
        rollout = next(row for row in earlier["verdicts"] if row["depth"] == DEPTHS["rollout"])
        assert list(rolled_out.chances) == rollout["verdict"]["chances"]
        cards = all_cards(services, PERSONAL)
        cleared = cards[Problem.of(searched).card_name]
        assert (cleared.is_cleared, cleared.is_starred, cleared.note) == (
            True,
            True,
            "Why not run?",
        )
        assert disagreements(services, PERSONAL, {Problem.of(removed).card_name}) == ([], 3)
        assert [(card["name"], card["schedule"]) for card in saved(services)["cards"]] == [
            (card["name"], card["schedule"]) for card in earlier["cards"]
        ]


def test_a_friends_search_in_the_last_release_becomes_theirs_alone(place, engine):
    restore("version_11_studied.sql", place)
    with open_services(place, engine) as services:
        finish_jobs(services)
        ann, bo = (services.access.learner(letter * 64) for letter in "de")
        (game,) = listed_games(services, ann)
        depths = [
            reviewed(services, game.id, each).decisions[0].verdict.depth for each in (ann, bo)
        ]
        assert depths[0] < depths[1] == DEPTHS["search"]
        assert [disagreements(services, each) for each in (ann, bo)] == [([], 1)] * 2


def test_the_latest_game_is_made_again_first_and_its_card_last(place, engine):
    restore("version_11_studied.sql", place)
    with open_services(place, StalledEngine(engine)) as services:
        with services.access.database.reading() as connection:
            waiting = jobs.store.waiting(connection, JobKind.REMAKE)
        games = [game.id for game in listed_games(services)]
        services.coaching.advisor.engine.released.set()
    own = [job.subject for job in waiting if job.learner_id == PERSONAL]
    assert [each for each in own if each in games] == games
    assert [each.split()[0] for each in own[-2:]] == ["card"] * 2


def test_a_stale_review_is_made_again_before_it_is_shown(current, services, client):
    services.jobs.close()
    load(services, as_older(current))
    address = f"/games/{current['games'][0]['id']}"
    assert "Reviewing the game" in client.get(f"{address}/study").text
    assert ("review", 0) in stored_jobs(services)
    run(services, f"UPDATE jobs SET failures = {MOST_FAILURES}")
    assert client.get(f"{address}/study").url.path == f"{address}/study"
    assert "Blunder" in client.get(f"/app{address}/study/1").json()["html"]


@pytest.mark.parametrize("idea", ["points", "race", OTHER, "a-retired-principle"])
def test_an_older_backup_ends_up_as_a_current_one(current, services, idea):
    for _ in range(2):
        load(services, as_older(current, idea))
        finish_jobs(services)
        assert saved(services) == current


def test_a_current_backup_needs_only_adding_to_the_profile(services, current):
    services.jobs.close()
    load(services, current)
    with services.access.database.reading() as connection:
        subjects = list(connection.scalars(select(tables.jobs.c.subject)))
    assert subjects == [f"breakdown {current['games'][0]['id']}"]


def test_an_old_card_whose_game_is_yet_to_be_reviewed_goes_by_that_review(current, place, engine):
    with open_services(place, engine) as services:
        services.jobs.close()
        load(services, as_older(current) | {"reviews": []})
    with open_services(place, engine) as services:
        finish_jobs(services)
        assert saved(services)["cards"] == current["cards"]


def test_cards_without_their_games_are_grouped_by_the_likeliest_error(services, engine, evaluator):
    older = without_games(as_older(SAMPLES[6], "race"))
    load(services, older)
    finish_jobs(services)
    foil = rival(analyse(START, Roll(3, 1), evaluator))
    expected = engine.submit(partial(idea_of, foil)).result()
    after = saved(services)
    assert card_in(after)["idea"] == expected
    lessons = [taught().get(card["idea"], card["idea"]) for card in after["cards"]]
    assert sorted(lessons) == ["points", "the-cube", "the-cube"]
    assert [each["schedule"] for each in after["cards"]] == [
        each["schedule"] for each in older["cards"]
    ]


def test_an_older_backup_brings_its_later_schedule_but_not_its_group(services, current):
    load(services, current)
    awaited(services.mistakes.answer(PERSONAL, current["cards"][0]["name"], BEST, None))
    answered = saved(services)
    services.jobs.close()
    run(services, "DELETE FROM cards")
    load(services, current)
    load(services, as_older(answered))
    assert saved(services) == answered != current


def test_an_answer_does_not_undo_a_remaking_that_it_overlaps(services, current, monkeypatch):
    async def including(*arguments):
        await in_thread(run, services, f"UPDATE cards SET idea = '{BROKEN}'")
        return await analysed(*arguments)

    services.jobs.close()
    load(services, as_older(current))
    analysed = services.mistakes.assessor.advisor.including
    monkeypatch.setattr(services.mistakes.assessor.advisor, "including", including)
    awaited(services.mistakes.answer(PERSONAL, current["cards"][0]["name"], BEST, None))
    assert services.mistakes.counts(PERSONAL) == {BROKEN: (0, 1)}


def test_remaking_is_no_review_and_outlasts_failures_and_a_restart(
    current, place, engine, monkeypatch
):
    monkeypatch.setattr(jobs, "_LOOK_AGAIN_SECONDS", 0.01)
    with open_services(place, engine) as services:
        services.jobs.close()
        load(services, as_older(current))
        (game,) = listed_games(services)
        assert stored_jobs(services) == [("remake", 0)] * 2
        assert (game.is_waiting, services.reviews.status(PERSONAL, game.id).job) == (False, None)
        with services.access.database.reading() as connection:
            assert count_waiting_reviews(connection, PERSONAL) == 0
    with open_services(place, FailingEngine(engine, Priority.BACKGROUND)) as services:
        wait_until(lambda: stored_jobs(services) == [("remake", MOST_FAILURES)] * 2)
    with open_services(place, engine) as services:
        finish_jobs(services)
        assert saved(services) == current


def test_remaking_gives_way_to_a_review(services, new_place, engine):
    two_errors(services)
    whole, stepped = saved(services), SteppedEngine(engine)
    with open_services(new_place(), stepped) as site:
        load(site, as_older(whole) | {"days": []})
        first = stepped.next_task()
        game = finished(site, BEST)
        # The stale game's work is dropped for the review, and taken up again after it.
        wait_until(lambda: site.reviews.status(PERSONAL, game).job and first[1].cancelled())
        stepped.open()
        finish_jobs(site)
        site.history.delete(PERSONAL, game)
        assert saved(site) == whole


def test_a_game_that_is_deleted_while_it_is_made_again_leaves_its_card_to_be(
    current, place, engine
):
    stepped = SteppedEngine(engine)
    with open_services(place, stepped) as services:
        load(services, as_older(current, "race"))
        held = stepped.next_task()
        services.history.delete(PERSONAL, current["games"][0]["id"])
        stepped.open(held)
        finish_jobs(services)
        assert [taught()[idea] for idea in services.mistakes.counts(PERSONAL)] == ["points"]


def test_sums_that_left_out_an_error_are_made_again(services, current):
    older = as_older(current)
    older["reviews"][0]["summary"]["white"] |= {
        "loss": 0.05,
        "mistakes": 0,
        "by_idea": {"race": 0.05},
    }
    load(services, older)
    finish_jobs(services)
    assert saved(services) == current


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_card_with_an_unreadable_name_holds_up_no_other(place, engine):
    restore("version_5.sql", place)
    with closing(Database(place)) as database, database.writing() as connection:
        connection.exec_driver_sql(
            "INSERT INTO jobs "
            "VALUES (CAST(x'ff' AS TEXT), 'remake', 'personal', NULL, 0, 0, '9999')"
        )
        connection.exec_driver_sql("DELETE FROM matches")
    with open_services(place, engine) as services:
        wait_until(lambda: len(stored_jobs(services)) == 1)
        assert "points" not in services.mistakes.counts(PERSONAL)


def test_a_principle_that_is_no_more_counts_as_other_until_it_is_made_again(services, current):
    retired = as_older(current, "a-retired-principle")
    services.jobs.close()
    load(services, retired)
    (trend, cards), name = services.history.progress(PERSONAL), current["cards"][0]["name"]
    assert (damaged_games(services), cards) == ([], {OTHER: (1, 1)})
    assert (trend.recent.by_idea.keys(), trend.weakest) == ({OTHER}, None)
    assert services.mistakes.soonest(PERSONAL, OTHER) == (name, 0)
    assert services.mistakes.soonest(PERSONAL, "points") is None
    assert [card["idea"] for card in saved(services)["cards"]] == ["a-retired-principle"]
