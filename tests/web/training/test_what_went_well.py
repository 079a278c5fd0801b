"""The moments that mark a first win, a best play, a lesson, a new level and a week."""

from datetime import timedelta

import pytest

from goldpoint.course.lesson_files import lessons
from goldpoint.rules.position import START
from goldpoint.services.people.learners import PERSONAL
from goldpoint.store.training import days
from harness.boards import board
from harness.site import finish_jobs, sit_down

pytestmark = pytest.mark.beginner


def takeaway(client, services, sitting):
    finish_jobs(services)
    return client.post(f"/app/games/{sitting.id}/takeaway").json()["html"]


def win(services, **options):
    sitting = sit_down(services, board("1", "19x2"), "21", **options)
    sitting.move([(1, 2)])
    return sitting


def test_only_the_first_win_is_called_so_and_each_leads_to_the_next_opponent(client, services):
    first, second = win(services, level=1), win(services, level=5)
    said = [takeaway(client, services, each) for each in (first, second)]
    assert ["Your first win" in each for each in said] == [True, False]
    assert "Next opponent: Biscuit" in said[0]
    assert "Next opponent" not in said[1]


def test_one_game_of_a_match_beats_nobody(client, services):
    said = takeaway(client, services, win(services, level=1, stakes="match", length=5))
    assert "Next opponent" not in said


def test_even_a_lost_game_leads_with_the_best_play_and_counts_no_mistakes(client, services):
    sitting = sit_down(services, START, "31", level=1)
    sitting.move([(8, 3), (6, 1)])
    sitting.resign(1)
    said = takeaway(client, services, sitting)
    assert all(words in said for words in ("Your best play", "8/5 6/5", "your 5 point blocked"))
    assert not any(words in said for words in ("mistake", "first win", "Next opponent"))


def test_a_play_that_was_hinted_is_not_the_best_play(client, services):
    sitting = sit_down(services, START, "31", level=1)
    sitting.hint()
    sitting.move([(8, 3), (6, 1)])
    sitting.resign(1)
    assert "Your best play" not in takeaway(client, services, sitting)


def test_the_answer_that_ends_a_lesson_of_the_rules_says_so(client):
    said = []
    for name, exercise in lessons()["two-dice"].exercises.items():
        moves = [(step.origin, step.die) for step in exercise.answers[0].steps]
        reply = client.post(f"/app/course/two-dice/{name}", json={"kind": "moves", "moves": moves})
        said.append("Lesson done" in reply.json()["card"]["html"])
    assert said == [False, True]


@pytest.mark.parametrize(
    ("days_ago", "is_marked"),
    [
        (range(6), False),
        (range(7), True),
        (range(1, 8), True),
        (range(8), True),
        (range(9), False),
        (range(2, 9), False),
    ],
)
def test_a_week_of_practice_is_marked_while_it_is_fresh(client, services, days_ago, is_marked):
    today = services.today.overview(PERSONAL).round.done_today.day
    with services.access.database.writing() as connection:
        for ago in days_ago:
            days.add(connection, PERSONAL, today - timedelta(ago), "puzzles")
    assert ("A week of practice" in client.get("/train").text) == is_marked


@pytest.mark.parametrize(
    ("heights", "is_new"), [([1.2], False), ([0.9, 1.2], True), ([1.1, 0.9, 1.2], False)]
)
def test_a_standard_is_new_only_the_first_time(services, heights, is_new):
    overview = services.today.overview(PERSONAL)
    today = overview.round.done_today.day
    by_day = {today - timedelta(ago): height for ago, height in enumerate(reversed(heights))}
    assert overview._replace(heights=by_day, days_practised=3).has_a_new_standard == is_new
