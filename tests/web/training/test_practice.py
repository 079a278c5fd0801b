"""The tick and the debrief of a practice position."""

import json
import re
from html import unescape

import pytest

from goldpoint.course.practice import practices
from goldpoint.course.progress import PRACTICE
from goldpoint.services.people.learners import PERSONAL
from harness.boards import board
from harness.site import sit_down

BLAME = "the dice and not you"


def practise(services, name, roll, position=None):
    return sit_down(services, position or practices()[name].position, roll, practice=name)


def debrief(client, table):
    return " ".join(client.post(f"/app/games/{table.id}/debrief").json()["html"].split())


def follow_the_hint(table):
    table.move(table.hint().examined.verdict.best.moves)


def test_the_tick_is_stored_with_the_play_that_reaches_the_goal_and_only_once(services):
    table = practise(services, "hit", "61")
    assert services.course.progress(PERSONAL).solved(PRACTICE) == set()
    table.move([(13, 6), (8, 1)])
    assert services.course.progress(PERSONAL).solved(PRACTICE) == {"hit"}
    table.let_computer_play()
    table.resign()
    assert len(services.course.progress(PERSONAL).attempts[PRACTICE]) == 1


def test_a_missed_goal_gets_no_tick(services):
    practise(services, "hit", "61").move([(24, 6), (6, 1)])
    assert services.course.progress(PERSONAL).solved(PRACTICE) == set()


def test_a_page_that_is_opened_afresh_offers_the_debrief_until_white_plays_on(services, client):
    def flags():
        page = re.search('data-page="(.*?)"', client.get(f"/games/{table.id}").text)[1]
        game = json.loads(unescape(page))["game"]
        return game["is_goal_settled"], game["is_past_goal"]

    table = practise(services, "hit", "61")
    table.move([(13, 6), (8, 1)])
    table.let_computer_play()
    assert flags() == (True, False)
    table.roll()
    follow_the_hint(table)
    assert flags() == (True, True)


def test_following_the_hint_with_3_2_reaches_the_goal(services, client):
    table = practise(services, "hit", "32")
    follow_the_hint(table)
    assert "Goal reached" in debrief(client, table)


def test_the_dice_are_blamed_when_no_play_reaches_the_goal(services, client):
    table = practise(services, "hit", "55")
    follow_the_hint(table)
    assert BLAME in debrief(client, table)


def test_the_dice_are_not_blamed_when_a_sound_play_passes_the_goal_by(services, client):
    table = practise(services, "hit", "61", board("24x2 13x3 8x3 6x5 3x2", "1 12x6 17x3 19x5"))
    follow_the_hint(table)
    said = debrief(client, table)
    assert "Goal missed" in said
    assert "Another way of playing these dice" in said
    assert BLAME not in said


@pytest.mark.parametrize("takes_the_hint", [True, False])
@pytest.mark.full
def test_a_roll_with_no_safe_play_is_blamed_only_after_the_coachs_own_plays(
    services, client, takes_the_hint
):
    start = practices()["home-past"].position
    table = sit_down(services, start, "11", then=["21", "65"], practice="home-past")
    if takes_the_hint:
        follow_the_hint(table)
    else:
        table.move([(7, 1), (7, 1), (6, 1), (5, 1)])
    table.let_computer_play()
    table.roll()
    follow_the_hint(table)
    said = debrief(client, table)
    assert "Goal missed" in said
    assert (f"6-5 had no safe play, so it was {BLAME}" in said) == takes_the_hint
    assert ("Another way of playing these dice" in said) != takes_the_hint


@pytest.mark.parametrize("has_played", [False, True])
def test_the_dice_are_not_blamed_for_a_resignation(services, client, has_played):
    table = practise(services, "home", "21")
    if has_played:
        follow_the_hint(table)
        table.let_computer_play()
    table.resign()
    said = debrief(client, table)
    assert "given up before the goal was settled" in said
    assert "dice" not in said
