"""The profile, My mistakes' filters, training a leak, and Guess the move."""

import re
from datetime import date
from io import BytesIO
from itertools import pairwise

import pytest
from markupsafe import Markup
from sqlalchemy import update

from goldpoint.coach.reviews.breakdown import whole
from goldpoint.coach.reviews.leaks import Change
from goldpoint.coach.reviews.match_report import side_report
from goldpoint.coach.reviews.tendencies import OF_THE_CUBE, Tendency
from goldpoint.course.leak_lessons import LESSONS, tendencies_tested
from goldpoint.course.model_games import model_games
from goldpoint.course.progress import units
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import START, Side
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review.past_matches import MatchFilter
from goldpoint.services.training.browsing import CardFilter
from goldpoint.services.training.profile import ProfileFilter
from goldpoint.services.wiring import open_services
from goldpoint.store.tables import reviews
from harness.matches import typed
from harness.postgres import both_backends
from harness.site import finish_jobs, sit_down

__all__ = ["both_backends"]

LOOSE, BEST = [(24, 3), (21, 1)], [(8, 3), (6, 1)]
MATCH = typed(
    "31: 24/20 | 42: 8/4 6/4",
    "Doubles => 2 | Takes",
    "65: 24/13 | 31: 8/5 6/5",
    "| Wins 2 points",
    tags=['EventDate "2024.03.09"'],
)


def lose(services, moves, hinted=False):
    sitting = sit_down(services, START, "31", level=1)
    if hinted:
        sitting.hint()
    sitting.move(moves)
    sitting.resign(1)
    finish_jobs(services)
    return sitting


@pytest.fixture
def played(services):
    """An imported match against Bo, and two games against the computer, one with a hint."""
    services.imports.add(PERSONAL, BytesIO(MATCH), Side.WHITE)
    lose(services, [(13, 3), (10, 1)])
    lose(services, LOOSE, hinted=True)
    return services.past_matches.page(PERSONAL, MatchFilter("Bo"), 0).matches[0].id


def profile(services, **wanted):
    return services.profiles.profile(PERSONAL, ProfileFilter(**wanted))


def text_of(client, address):
    return Markup(client.get(address).raise_for_status().text).striptags()


def test_the_profile_adds_up_to_the_reports(services, played):
    reports = [
        side_report([(game.game.record.start.stakes, review) for game, review in found], Side.WHITE)
        for match in services.past_matches.page(PERSONAL, MatchFilter(), 0).matches
        if (found := services.past_matches.report(PERSONAL, match.id).reviewed)
    ]
    sums = profile(services).sums
    for own, part in (
        (whole(sums), "whole"),
        (sums["checkers"], "checkers"),
        (sums["cube"], "cube"),
    ):
        tallies = [getattr(report, part) for report in reports]
        assert own.chances == sum(each.decisions for each in tallies) > 0
        assert own.loss == pytest.approx(sum(each.loss for each in tallies), abs=0.001)

    def added(facets):
        return sum(sums[each].chances for each in facets)

    assert added(each for each in list(sums) if each.startswith("kind")) == whole(sums).chances
    assert added(each for each in list(sums) if each.startswith("plan")) == sums["checkers"].chances
    assert added(OF_THE_CUBE.values()) == sums["cube"].chances
    assert sums[Tendency.EARLY_DOUBLES].errors == 1


@pytest.mark.usefixtures("played")
def test_games_are_chosen_by_period_opponent_and_length(services, client):
    day = date(2024, 3, 9)
    chosen = [{"since": day, "until": day}, {"opponent": "Bo"}, {"length": 7}]
    assert [profile(services, **each).sums["cube"].chances for each in chosen] == [1, 1, 1]
    others = [{"since": date(2024, 3, 10)}, {"opponent": "Clover"}, {"length": 0}]
    assert [profile(services, **each).sums["cube"].chances for each in others] == [0, 0, 0]
    assert "No leak stands out" in text_of(client, "/profile?since=&until=&opponent=Bo&length=")
    assert "No game fits that" in text_of(client, "/profile?length=3")


@pytest.mark.usefixtures("played")
def test_a_restored_backup_has_the_same_profile(services, new_place, engine):
    services.leak_training.begin(PERSONAL, Tendency.BURIES)
    with open_services(new_place(), engine) as other:
        other.imports.add(PERSONAL, BytesIO(services.backups.write(PERSONAL)))
        finish_jobs(other)
        assert profile(other) == profile(services)


@pytest.mark.usefixtures("played")
def test_a_damaged_breakdown_leaves_its_game_out(services, client):
    with services.access.database.writing() as connection:
        connection.execute(update(reviews).values(sums={"cube": "x"}, slips=[1]))
    assert profile(services).games == 0
    assert "You chose" in text_of(client, "/review/mistakes?sort=cost")


def test_my_mistakes_sort_by_cost_and_filter_by_match_and_plan(services, client, played):
    def found(**wanted):
        cards = services.card_browser.page(PERSONAL, CardFilter(order="cost", **wanted), 0).cards
        return [(card.played, card.loss) for card in cards]

    every = found()
    assert [loss for _, loss in every] == sorted((loss for _, loss in every), reverse=True)
    assert {choice for choice, _ in found(match_id=played)} >= {"24/20", "double"}
    assert found(plan="back_game") == found(match_id="nobodys") == []
    choice, loss = every[0]
    assert f"You chose {choice}, which cost {loss:.3f}" in text_of(
        client, "/review/mistakes?sort=cost"
    )


def test_a_leak_that_is_trained_is_later_said_to_have_shrunk(services, client):
    for _ in range(10):
        lose(services, LOOSE)
    (leak,) = profile(services).leaks
    assert f", and it costs you {leak.cost:.1f} PR." in text_of(client, "/profile")
    client.post("/leaks/few-points")
    assert profile(services).trainings[0].change is Change.TOO_SOON
    for _ in range(10):
        lose(services, BEST)
    assert "it has shrunk" in text_of(client, "/profile")


def test_a_round_is_the_learners_own_positions_and_then_puzzles(services, client):
    lose(services, LOOSE)
    first = client.post("/leaks/few-points?start=true").url
    assert "/cards/" in first.path
    client.post(f"/app{first.path}", json={"kind": "moves", "moves": BEST}).raise_for_status()
    second = client.get("/leaks/few-points/next?step=1")
    assert "Puzzle 1 of 5" in second.text
    assert Tendency.FEW_POINTS in tendencies_tested(second.url.path.rpartition("/")[2])
    assert "That round is done" in client.get("/leaks/few-points/next?step=10").text


def test_every_leak_has_a_lesson_and_puzzles(services):
    for tendency in Tendency:
        assert LESSONS[tendency] in units()
        assert services.leak_training.next_puzzle(PERSONAL, tendency)


def answer_as(client, address, step):
    problem = Problem.parse(step.problem)
    if problem.roll:
        moves = parse_play(problem.position, problem.roll, step.played).moves
        answer = {"kind": "moves", "moves": list(moves)}
    else:
        answer = {"kind": "choice", "choice": int(step.played in ("no double", "take"))}
    return client.post(f"/app{address}", json=answer).json()


@pytest.mark.full
@pytest.mark.parametrize("kind", model_games())
def test_the_experts_own_choices_come_to_a_pr_of_nothing(client, kind):
    plans = []
    for step in model_games()[kind]:
        page = client.get(f"/guess/{kind}/white")
        plans += re.findall(r"Plan: ([\w ]+)\.", Markup(page.text).striptags())
        assert (
            "what was chosen in the game" in answer_as(client, page.url.path, step)["card"]["html"]
        )
    assert "Your PR: 0.0" in text_of(client, f"/guess/{kind}/white")
    assert plans
    assert all(one != other for one, other in pairwise(plans))


def test_guessing_a_stored_match_counts_first_guesses_and_can_start_again(client, played):
    address = f"/guess/{played}/black"
    first = client.get(address).url.path
    wrong = {"kind": "moves", "moves": [(13, 4), (9, 2)]}
    assert "In the game: 8/4 6/4" in client.post(f"/app{first}", json=wrong).json()["card"]["html"]
    client.post(f"/app{first}", json={"kind": "moves", "moves": [(8, 4), (6, 2)]})
    for answer in ({"kind": "choice", "choice": 1}, {"kind": "moves", "moves": BEST}):
        client.post(f"/app{client.get(address).url.path}", json=answer).raise_for_status()
    assert "a sound choice 2 times in 3" in text_of(client, address)
    assert client.post(address).url.path == first
