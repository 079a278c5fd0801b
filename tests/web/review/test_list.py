"""The list of matches: finding one, resuming one, and deleting a game from one."""

import re
from html import unescape
from io import BytesIO
from unicodedata import normalize

import pytest

from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.options import NewMatch
from harness.games import Sitting
from harness.postgres import both_backends  # noqa: F401
from harness.site import finish_jobs
from tests.services.review.test_reviews import MATCH
from tests.services.review.test_study import imported

SEARCHES = {
    "Côté Gauche": ["cote", "CÔTÉ", normalize("NFD", "côté"), "te  gau"],
    normalize("NFD", "Renée"): ["renee", "Renée"],
    "Işık İnce": ["isik", "IŞIK", "ince", "İNCE", "ınce"],
    "Strauß": ["strauss", "STRAUẞ"],
    "Søren Łæk": ["soren", "SØREN", "laek"],
    "O’Brien": ["o'brien"],  # noqa: RUF001
    "Οδυσσέας": ["ΟΔΥΣΣΕΑΣ"],
    "Фёдор": ["федор"],
    "李": ["李"],
    "Li_100%": ["li", "_", "%"],
}
ROLLS = ["21", "31", "41", "51", "61", "32", "42", "52", "62", "43"]


def resumable(client):
    return re.findall(r'href="/games/(\w+)">Resume', client.get("/review").text)


def lose_the_first_game(services, **terms):
    sitting = Sitting(services, services.matches.start(PERSONAL, NewMatch(**terms)))
    sitting.resign(3)
    return sitting


def test_a_name_is_found_whatever_its_case_and_accents(client, services):
    for name, roll in zip(SEARCHES, ROLLS, strict=True):
        play = " ".join(f"8/{8 - int(die)}" for die in roll)
        text = f"1 point match\n\n Game 1\n Ann : 0{' ' * 26}{name} : 0\n  1) {roll}: {play}\n"
        services.imports.add(PERSONAL, BytesIO(text.encode()), Side.WHITE)
    for name, searches in SEARCHES.items():
        for search in searches:
            page = client.get("/review", params={"name": search}).text
            found = [normalize("NFC", unescape(each)) for each in re.findall("<bdi>(.*?)<", page)]
            assert found == [normalize("NFC", name)], search
    assert "No match fits" in client.get("/review?name=ann").text


@pytest.mark.parametrize("is_reviewed", [False, True])
def test_a_match_between_two_games_is_resumed_and_one_that_is_won_is_not(
    client, services, monkeypatch, is_reviewed
):
    if not is_reviewed:
        monkeypatch.setattr("goldpoint.store.jobs.waiting", lambda *_, **__: [])
    between = lose_the_first_game(services, stakes="match", length=7)
    lose_the_first_game(services, stakes="match", length=3)
    lose_the_first_game(services)
    other = services.matches.start(PERSONAL, NewMatch())
    if is_reviewed:
        finish_jobs(services)
    assert ("being reviewed" not in client.get("/review").text) == is_reviewed
    assert resumable(client) == [other, between.id]
    report = client.get(f"/matches/{between.game.match_id}").text
    assert f'href="/games/{between.id}">Resume the match' in report

    second = client.post(f"/games/{between.id}/again").url.path.rpartition("/")[2]
    assert Sitting(services, second).record.start.stakes.black_score == 3
    assert resumable(client) == [second, other]


def test_an_imported_match_that_stops_short_is_not_resumed(client, services):
    match = imported(services, MATCH)
    assert resumable(client) == []
    assert "Resume" not in client.get(f"/matches/{match.id}").text


@pytest.mark.full
def test_a_game_from_a_practice_position_is_offered_for_export(client, services):
    address = f"/games/{services.matches.start(PERSONAL, NewMatch(practice='hit'))}/game.mat"
    assert f'href="{address}"' in client.get("/review").text
    assert client.get(address).status_code == 200


def test_deleting_a_game_stays_on_its_report_until_none_is_left(client, services):
    match = imported(services, MATCH)
    first, second = (game.id for game in match.games)

    def delete(game_id):
        page = client.get(f"/matches/{match.id}").text
        return client.post(re.search(f'action="(/games/{game_id}/delete.*?)"', page)[1])

    report = delete(first)
    assert report.url.path == f"/matches/{match.id}"
    assert first not in report.text
    assert second in report.text
    for page in ("", "/review", "/study"):
        assert client.get(f"/games/{first}{page}").status_code == 404
    assert delete(second).url.path == "/review"
    assert client.get(f"/matches/{match.id}").status_code == 404


def test_the_crawford_game_is_marked_wherever_its_score_is_given(client, services):
    match = imported(services, MATCH.replace(b"3 point", b"2 point"))
    for game, is_crawford in zip(match.games, (False, True), strict=True):
        for page in ("study", "review"):
            text = client.get(f"/games/{game.id}/{page}").text
            assert ("1–0 to 2, Crawford game" in text) == is_crawford  # noqa: RUF001
    assert client.get(f"/matches/{match.id}").text.count(", Crawford game") == 1
