import json
import random
import re
from io import BytesIO

import pytest

from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from harness.backups import GONE, changed, places
from harness.history import listed_games
from harness.matches import ILLEGAL_ROW, SAMPLES, TWO_GAMES, typed
from harness.player import brief_news
from harness.site import reviewed
from tests.services.review.test_reviews import MATCH
from tests.store.test_earlier_versions import FIXTURES, pages_of

BACKUP = json.loads((FIXTURES / "version_5.json").read_bytes())
REVIEWED = next(index for index, review in enumerate(BACKUP["reviews"]) if review["luck"])


def first_game(services, data):
    services.imports.add(PERSONAL, BytesIO(data), Side.WHITE)
    game = listed_games(services)[-1].id
    reviewed(services, game)
    return game


def test_a_blunder_that_a_file_stops_at_offers_no_second_try(client, services):
    game = first_game(services, typed("31: 24/20"))
    heard = brief_news(client, f"/app/games/{game}", judged=0)
    assert [news["verdict"]["kind"] for news in heard if news["verdict"]] == ["verdict"]


def test_both_sides_errors_with_the_cube_are_marked_in_the_graph_and_the_list(client, services):
    game = first_game(services, MATCH)
    graph = client.get(f"/games/{game}/review").text.replace("&#39;", "'")
    assert "Your blunder with the cube" in graph
    assert "Bo's blunder with the cube" in graph
    moves = "".join(client.get(f"/app/games/{game}").json()["rows"])
    assert 'aria-label="blunder"' in moves.partition("Passes")[2]


def test_the_score_calls_an_imported_opponent_what_the_coach_does(client, services):
    page = client.get(f"/games/{first_game(services, MATCH)}").text
    assert re.findall('class="name"><bdi>(.*?)</bdi>', page) == ["Bo", "You"]


def test_only_an_illegal_play_cannot_be_opened_from_the_move_list(client, services):
    moves = "".join(
        client.get(f"/app/games/{first_game(services, typed(ILLEGAL_ROW))}").json()["rows"]
    )
    assert ["disabled" in tag for tag in re.findall("<button.*?>", moves)] == [True, False]


def test_an_import_says_how_many_games_it_queued_for_review(client):
    queued = [
        client.post("/app/import?side=white", content=TWO_GAMES).json()["queued"] for _ in range(2)
    ]
    assert queued == [2, 0]


def damaged(path, value):
    return json.dumps(changed(BACKUP, path, value)).encode()


def assert_refused_or_usable(client, data):
    reply = client.post("/app/import", content=data)
    saved = client.get("/backup").json()
    if reply.status_code != 200:
        assert (reply.status_code in (400, 422), saved["games"]) == (True, [])
        return
    assert [path for path in pages_of(saved) if client.get(path).status_code >= 500] == []


@pytest.mark.parametrize("table", [name for name in BACKUP if isinstance(BACKUP[name], list)])
@pytest.mark.parametrize("value", [GONE, None, "x", -1, float("inf")], ids=lambda v: str(v)[:5])
@pytest.mark.full
def test_a_backup_with_a_damaged_value_is_refused_or_does_no_harm(client, table, value):
    path, _ = random.Random(f"{table} {type(value)}").choice(list(places(BACKUP[table], (table,))))
    assert_refused_or_usable(client, damaged(path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("games", 0, "number"), "x"),
        (("reviews", REVIEWED, "summary", "result"), GONE),
        (("reviews", REVIEWED, "luck"), {}),
        (("verdicts", 0, "verdict", "chances", 0), None),
    ],
)
def test_damage_that_would_show_only_on_a_page_is_refused(client, path, value):
    reply = client.post("/app/import", content=damaged(path, value))
    assert reply.json()["error"]["code"] == "invalid_file"


@pytest.mark.parametrize("name", ["raccoon.mat", "autodouble.sgf", "junktail.mat", "gam.gam"])
def test_odd_games_are_reviewed_shown_and_backed_up(client, services, name):
    game = first_game(services, (SAMPLES / name).read_bytes())
    for path in (f"/games/{game}/review", f"/games/{game}/match.mat", f"/app/games/{game}"):
        assert client.get(path).status_code == 200
    backup = client.get("/backup").content
    services.history.delete(PERSONAL, game)
    assert "added one game" in client.post("/app/import", content=backup).json()["message"]


def test_the_xgid_of_a_board_with_no_cube_loads_as_that_board(client):
    set_up = client.get("/app/analysis?position=4HPwATDgc/ABMA&roll=31").json()
    xgid = client.post("/app/analysis", json=set_up).json()["xgid"]
    assert client.get("/app/analysis", params={"position": xgid}).json() == set_up
    assert set_up["cube"] == 0


def test_a_position_file_is_answered_with_its_address(client):
    reply = client.post("/app/import", content=(SAMPLES / "xgp.xgp").read_bytes()).json()
    set_up = client.get(f"/app{reply['opens']}").json()
    assert (set_up["length"], set_up["white_score"], set_up["black_score"]) == (5, 1, 2)
