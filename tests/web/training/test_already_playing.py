"""Someone who already plays starts from what they know."""

import re
from io import BytesIO
from itertools import count
from random import Random

import pytest

from goldpoint.course.placement import POSITIONS
from goldpoint.course.puzzles.library import puzzles
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from harness.archives import archive_of
from harness.leaky import Person
from harness.matches import typed
from harness.puzzles import answer_to, solve
from harness.site import finish_jobs, sit_down
from tools.puzzles.placements import placed_level

pytestmark = pytest.mark.beginner


def answer_next(client, is_right):
    address = client.get("/placement").url.path
    moves, _ = answer_to(puzzles()[address.rpartition("/")[2]], is_right)
    reply = client.post(f"/app{address}", json={"kind": "moves", "moves": moves})
    return address, reply.json()


def take_placement(client, is_right):
    return [answer_next(client, is_right) for _ in range(POSITIONS)]


def new_game_form(client):
    page = client.get("/play?new=true").text
    level = re.search(r'name="level" value="(\d)" checked', page)[1]
    return level, *re.findall(r'<option value="(\w+)" selected', page)[:2]


def test_a_strong_player_starts_high_everywhere(client, services):
    addresses, replies = zip(*take_placement(client, is_right=True), strict=True)
    assert [each["tally"] for each in replies[::7]] == ["Position 1 of 8", "Position 8 of 8"]
    ratings = [puzzles()[each.rpartition("/")[2]].rating for each in addresses]
    assert ratings[-1] > ratings[0] + 500
    assert "At a guess: world class" in client.get("/placement").text
    assert services.puzzles.record(PERSONAL).rating.value > 1850
    assert new_game_form(client) == ("5", "match", "5")
    assert services.today.overview(PERSONAL).round.lesson.name == "race-doubles"
    assert "Next:</small> Doubling in a race" in client.get("/learn").text
    assert client.get("/").url.path == "/train"
    assert not sit_down(services).viewed.is_brief


def test_a_weak_player_skips_only_the_rules_and_keeps_the_brief_coach(client, services):
    take_placement(client, is_right=False)
    assert "At a guess: still learning" in client.get("/placement").text
    assert new_game_form(client)[:2] == ("1", "none")
    assert services.course.standing(PERSONAL).progress.next_unit.name == "points"
    assert sit_down(services).viewed.is_brief


def test_a_reload_deals_no_other_position_and_a_second_answer_does_not_count(client, services):
    assert client.get("/placement").url == client.get("/placement").url
    address, _ = answer_next(client, is_right=False)
    moves, _ = answer_to(puzzles()[address.rpartition("/")[2]], True)
    client.post(f"/app{address}", json={"kind": "moves", "moves": moves})
    assert [is_right for _, is_right in services.placement.answers(PERSONAL)] == [False]


def test_a_placement_outweighs_an_earlier_game_and_survives_a_backup(
    client, services, new_place, engine, new_client_of
):
    sit_down(services, level=1)
    take_placement(client, is_right=True)
    assert new_game_form(client) == ("5", "match", "5")
    with open_services(new_place(), engine) as other:
        other.imports.add(PERSONAL, BytesIO(services.backups.write(PERSONAL)))
        assert "At a guess: world class" in new_client_of(other).get("/placement").text
        assert other.puzzles.record(PERSONAL).rating == services.puzzles.record(PERSONAL).rating


def test_imported_mistakes_are_in_todays_round_and_the_rules_are_not(client, services):
    match = typed("31: 24/20 | 42: 8/4 6/4", "| Wins 1 point")
    services.imports.add(PERSONAL, BytesIO(match), Side.WHITE)
    finish_jobs(services)
    found = services.today.overview(PERSONAL).round
    assert (found.drills.cards, found.lesson.name) == ((0, 1), "points")
    assert client.get("/train/next").url.path.startswith("/train/cards/")
    assert "Next:</small> Points" in client.get("/learn").text
    assert new_game_form(client)[1:] == ("match", "7")


@pytest.mark.full
def test_imported_games_set_the_puzzle_rating_and_the_opponent(client, services, new_place, engine):
    with open_services(new_place(), engine, map(str, count()).__next__) as elsewhere:
        archive = archive_of(elsewhere, Person(0), games=2)
    services.imports.add(PERSONAL, BytesIO(archive), Side.WHITE)
    finish_jobs(services)
    assert services.puzzles.record(PERSONAL).rating.value > 1490
    assert new_game_form(client)[0] in ("4", "5")
    solve(services)
    before = services.puzzles.record(PERSONAL).rating
    services.imports.add(PERSONAL, BytesIO(services.backups.write(PERSONAL)))
    assert services.puzzles.record(PERSONAL).rating == before


@pytest.mark.full
def test_the_placements_result_stands_whatever_is_imported(client, services, new_place, engine):
    take_placement(client, is_right=False)
    with open_services(new_place(), engine, map(str, count()).__next__) as elsewhere:
        archive = archive_of(elsewhere, Person(0), games=8)
    services.imports.add(PERSONAL, BytesIO(archive), Side.WHITE)
    finish_jobs(services)
    assert new_game_form(client)[0] in ("4", "5")
    assert "At a guess: still learning" in client.get("/placement").text


@pytest.mark.full
@pytest.mark.parametrize("number", LEVELS)
def test_each_level_is_placed_within_one_of_its_own_nine_times_in_ten(number):
    placed = [placed_level(LEVELS[number], Random(run)) for run in range(100)]
    assert sum(abs(each - number) <= 1 for each in placed) >= 90
