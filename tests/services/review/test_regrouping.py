"""Reviews and cards that were stored by lesson come to be grouped by principle."""

import copy
from concurrent.futures import Future
from contextlib import closing
from functools import partial
from queue import Queue

import pytest
from sqlalchemy import select

from goldpoint.coach.analysis import analyse
from goldpoint.coach.ideas import OTHER, idea_of, taught
from goldpoint.coach.rivals import rival
from goldpoint.engine.tasks import Priority
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import START, Side
from goldpoint.services import jobs
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review import regrouper, soundness
from goldpoint.services.transfer.backup_file import VERSION
from goldpoint.services.wiring import open_services
from goldpoint.store import tables
from goldpoint.store.database import Database
from goldpoint.store.jobs import MOST_FAILURES, count_waiting_reviews
from harness.backups import SAMPLES, load, saved
from harness.engines import FailingEngine
from harness.history import damaged_games, listed_games
from harness.processes import PATIENCE, wait_until
from harness.site import finish_jobs, reviewed, sit_down, stored_jobs
from tests.services.review.test_reviews import BEST, BLUNDER, BROKEN, finished
from tests.store.test_damaged_rows import run
from tests.store.test_earlier_versions import restore

CARD = "9ba43b72b4eafadd"
"""The samples' card for the opening 3-1."""
ELSEWHERE = next(name for name, lesson in taught().items() if lesson == "race")


class SteppedEngine:
    """Holds each background task until the test lets it through."""

    def __init__(self, engine):
        self.engine, self.name, self.held, self.is_open = engine, engine.name, Queue(), False

    def submit(self, task, priority=Priority.LIVE):
        if self.is_open or priority is not Priority.BACKGROUND:
            return self.engine.submit(task, priority)
        future = Future()
        self.held.put((task, future))
        return future

    def next_task(self):
        return self.held.get(timeout=PATIENCE)

    def answer(self, task, future):
        future.set_result(self.engine.submit(task).result())

    def open(self, *taken):
        self.is_open = True
        for each in (*taken, *self.held.queue):
            self.answer(*each)


def as_older(backup, idea="points"):
    """As version 2 would have written it, with every error under one idea."""
    older = copy.deepcopy(backup) | {"goldpoint_backup": 2}
    for table in ("days", "puzzle_attempts", "card_notes"):
        older.pop(table, None)
    for card in older["cards"]:
        card["idea"] = idea
    for review in older["reviews"]:
        for tally in (review["summary"][side] for side in Side):
            if tally["by_idea"]:
                tally["by_idea"] = {idea: sum(tally["by_idea"].values())}
    return older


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


@pytest.fixture
def rival_says(monkeypatch):
    """A card that is regrouped without its game gets this principle, which no verdict here has."""
    monkeypatch.setattr(regrouper, "_likely_idea", _elsewhere)
    return ELSEWHERE


def _elsewhere(problem, evaluator):
    return ELSEWHERE


@pytest.fixture
def engine_here(evaluator, engine):
    """Runs tasks in this process, so that they can be patched."""

    class Here:
        name = engine.name

        def submit(self, task, priority=Priority.LIVE):
            future = Future()
            future.set_result(task(evaluator=evaluator))
            return future

    return Here()


@pytest.mark.parametrize("fixture", ["version_5.sql", "version_6.sql"])
def test_an_upgrade_changes_the_groups_and_nothing_else(place, engine, fixture, monkeypatch):
    def rows(connection):
        columns = [each for each in tables.cards.c if each.name != "idea"]
        cards = connection.execute(select(*columns).order_by(*tables.cards.primary_key)).all()
        verdicts = {
            (row.game_id, row.seq): row for row in connection.execute(select(tables.verdicts))
        }
        return (
            cards,
            verdicts,
            dict(connection.execute(select(tables.reviews.c["game_id", "summary"])).all()),
        )

    restore(fixture, place)
    with closing(Database(place)) as database, database.reading() as connection:
        cards, verdicts, summaries = rows(connection)
    with open_services(place, engine) as services:
        finish_jobs(services)
        with services.access.database.reading() as connection:
            cards_after, verdicts_after, summaries_after = rows(connection)
            ideas = connection.scalars(select(tables.cards.c.idea).filter_by(name=CARD)).all()
        assert (cards_after, ideas) == (cards, [BROKEN, BROKEN])
        assert {key: verdicts_after[key] for key in verdicts} == verdicts
        for game, summary in summaries.items():
            for side in Side:
                before, after = summary[side], summaries_after[game][side]
                assert "points" not in after["by_idea"]
                assert sum(after.pop("by_idea").values()) == sum(before.pop("by_idea").values())
            assert summaries_after[game] == summary

        (game,) = [
            each.id
            for each in listed_games(services)
            if each.tally and BROKEN in each.tally.by_idea
        ]
        monkeypatch.setattr(soundness, "_check_stored", pytest.fail)
        assert services.reviews.status(PERSONAL, game).review


@pytest.mark.parametrize("idea", ["points", "race", OTHER])
def test_an_older_backup_is_regrouped_by_its_stored_verdicts(
    current, place, engine_here, rival_says, idea
):
    with open_services(place, engine_here) as services:
        load(services, as_older(current, idea))
        finish_jobs(services)
        assert saved(services) == current

        # The card comes back by itself, to a game that needs nothing more.
        services.mistakes.remove(PERSONAL, current["cards"][0]["name"])
        load(services, as_older(current, idea))
        finish_jobs(services)
        assert saved(services) == current

        services.history.delete(PERSONAL, current["games"][0]["id"])
        services.mistakes.remove(PERSONAL, current["cards"][0]["name"])
        load(services, without_games(as_older(current, idea)))
        finish_jobs(services)
        assert services.mistakes.counts(PERSONAL).keys() == {rival_says}


def test_so_is_a_backup_that_was_made_before_its_regrouping(services, current):
    load(services, as_older(current) | {"goldpoint_backup": 3})
    finish_jobs(services)
    assert saved(services) == current


def test_a_current_backup_needs_no_regrouping(services, current):
    services.jobs.close()
    load(services, current)
    assert stored_jobs(services) == []


def test_an_old_card_whose_game_is_yet_to_be_reviewed_goes_by_that_review(
    current, place, engine_here, rival_says
):
    with open_services(place, engine_here) as services:
        services.jobs.close()
        load(services, as_older(current) | {"reviews": []})
    with open_services(place, engine_here) as services:
        finish_jobs(services)
        assert saved(services)["cards"] == current["cards"]


def test_cards_without_their_games_are_regrouped_against_the_likeliest_error(
    services, engine, evaluator
):
    older = without_games(as_older(SAMPLES[2], "race"))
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
    services.mistakes.answer(PERSONAL, current["cards"][0]["name"], BEST, None)
    answered = saved(services)
    services.jobs.close()
    services.mistakes.remove(PERSONAL, current["cards"][0]["name"])
    load(services, current)
    load(services, as_older(answered))
    assert saved(services) == answered != current


def test_an_answer_does_not_undo_a_regrouping_that_it_overlaps(services, current, monkeypatch):
    def analysis(*arguments):
        run(services, f"UPDATE cards SET idea = '{BROKEN}'")
        return analysed(*arguments)

    services.jobs.close()
    load(services, as_older(current))
    analysed = services.mistakes.advisor.analysis
    monkeypatch.setattr(services.mistakes.advisor, "analysis", analysis)
    services.mistakes.answer(PERSONAL, current["cards"][0]["name"], BEST, None)
    assert services.mistakes.counts(PERSONAL) == {BROKEN: (0, 1)}


def test_regrouping_is_no_review_and_outlasts_failures_and_a_restart(
    current, place, engine, monkeypatch
):
    monkeypatch.setattr(jobs, "_LOOK_AGAIN_SECONDS", 0.01)
    with open_services(place, engine) as services:
        services.jobs.close()
        load(services, as_older(current))
        (game,) = listed_games(services)
        assert stored_jobs(services) == [("regroup_card", 0), ("regroup_game", 0)]
        assert (game.is_waiting, services.reviews.status(PERSONAL, game.id).job) == (False, None)
        with services.access.database.reading() as connection:
            assert count_waiting_reviews(connection, PERSONAL) == 0
    with open_services(place, FailingEngine(engine, Priority.BACKGROUND)) as services:
        wait_until(lambda: ("regroup_game", MOST_FAILURES) in stored_jobs(services))
        assert ("regroup_card", 0) in stored_jobs(services)
    with open_services(place, engine) as services:
        finish_jobs(services)
        assert saved(services) == current


def test_regrouping_gives_way_to_a_review_even_within_a_game(services, new_place, engine):
    two_errors(services)
    whole, stepped = saved(services), SteppedEngine(engine)
    with open_services(new_place(), stepped) as site:
        load(site, as_older(whole))
        first = stepped.next_task()
        game = finished(site, BEST)
        stepped.answer(*first)
        second = stepped.next_task()
        stepped.open(second)
        assert first[0].func is idea_of is not second[0].func
        finish_jobs(site)
        site.history.delete(PERSONAL, game)
        assert saved(site) == whole


def test_a_game_that_is_deleted_while_it_is_regrouped_leaves_its_card_to_be(current, place, engine):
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
    restore("version_6.sql", place)
    with closing(Database(place)) as database, database.writing() as connection:
        connection.exec_driver_sql(
            "INSERT INTO jobs "
            "VALUES (CAST(x'ff' AS TEXT), 'regroup_card', 'personal', NULL, 0, 0, '9999')"
        )
        connection.exec_driver_sql("DELETE FROM matches")
    with open_services(place, engine) as services:
        wait_until(lambda: len(stored_jobs(services)) == 1)
        assert "points" not in services.mistakes.counts(PERSONAL)


def test_a_principle_that_is_no_more_counts_as_other(services, current):
    retired = as_older(current, "a-retired-principle") | {"goldpoint_backup": 3}
    load(services, retired)
    (trend, cards), name = services.history.progress(PERSONAL), current["cards"][0]["name"]
    assert (damaged_games(services), cards) == ([], {OTHER: (1, 1)})
    assert (trend.recent.by_idea.keys(), trend.weakest) == ({OTHER}, None)
    assert services.mistakes.soonest(PERSONAL, OTHER) == (name, 0)
    assert services.mistakes.soonest(PERSONAL, "points") is None
    assert saved(services) == current | retired | {"goldpoint_backup": VERSION}
