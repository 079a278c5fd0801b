from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from goldpoint.coach.grading.book import BOOK
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.services.wiring import open_services
from goldpoint.web.app import create_app
from harness.boards import board, vectors

START = "4HPwATDgc/ABMA"
XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
CLOSED_OUT = format_position_id(board("bar 6", "19x2 20x2 21x2 22x2 23x2 24x2"))
FINISHED = format_position_id(board("", "19x2"))


@pytest.fixture
def post(client):
    return lambda route, **body: client.post(f"/api/v1/{route}", json=body).json()


def test_healthz(client):
    assert client.get("/healthz").status_code == 200


def test_plays_and_danger_give_the_vectors(post):
    for line in vectors("plays")[::20]:
        found = post("plays", position=line["position"], roll=line["roll"])["plays"]
        assert sorted(play["result"] for play in found) == sorted(line["plays"])
    for line in vectors("shots")[::20]:
        reply = post("danger", position=line["position"])
        assert reply == {"blots": line["blots"], "any": line["any"]}


@pytest.mark.parametrize(
    "turn", [{"position": START, "roll": "13"}, {"position": START, "roll": 31}, {"position": XGID}]
)
def test_the_opening_hint_is_the_book_play(post, turn):
    reply = post("hint", **turn)
    assert reply["book"]
    assert reply["plays"][0]["notation"] == "8/5 6/5"
    equities = [play["equity"] for play in reply["plays"]]
    assert len(equities) > 2
    assert equities == sorted(equities, reverse=True)


def test_no_book_play_is_marked_down(post):
    for entry in BOOK:
        reply = post("judge", position=START, roll=str(entry.roll), play=entry.notation)
        assert (reply["grade"], reply["loss"]) == ("best", 0)
        assert reply["best"]["result"] == reply["result"]


def test_a_blunder_is_judged_against_the_hint(post):
    reply = post("judge", position=START, roll="31", play="24/20")
    assert reply["grade"] == "blunder"
    assert reply["loss"] > 0.08
    assert reply["best"]["notation"] == "8/5 6/5"
    assert post("danger", position=reply["result"])["blots"].keys() == {"20", "24"}


def test_the_reasons_of_judge_are_what_compare_weighs_for_the_best_play(post):
    turn = {"position": START, "roll": "31"}
    reasons = post("judge", **turn, play="24/20")["reasons"]
    concepts = post("compare", **turn, plays=["8/5 6/5", "24/20"])["concepts"]
    assert reasons[0]["concept"] == concepts[0]["concept"]
    assert "makes your 5 point" in reasons[0]["text"]
    by_name = {each["concept"]: each for each in concepts}
    assert all(by_name[reason["concept"]]["weight"] > 0 for reason in reasons)
    assert (by_name["home_points"]["a"], by_name["home_points"]["b"]) == (2, 1)
    assert post("compare", **turn, plays=["24/20", "24/21/20"]) == {"concepts": []}


def test_compare_asks_the_engine_nothing(tmp_path):
    with open_services(tmp_path, engine=SimpleNamespace(name="no engine", width=1)) as services:
        client = TestClient(create_app(services), base_url="http://localhost")
        body = {"position": START, "roll": "31", "plays": ["8/5 6/5", "24/20"]}
        assert client.post("/api/v1/compare", json=body).json()["concepts"]


def test_a_turn_with_no_move(post):
    turn = {"position": CLOSED_OUT, "roll": "31"}
    assert post("plays", **turn)["plays"] == post("hint", **turn)["plays"] == []
    assert post("judge", **turn, play="")["grade"] == "best"


TWO_HITS = format_position_id(board("13", "10 12 1x2"))


@pytest.mark.parametrize(
    ("route", "body", "code", "words"),
    [
        ("plays", {"position": "nonsense", "roll": "31"}, "invalid_position", "14"),
        ("plays", {"position": "//////////////", "roll": "31"}, "invalid_position", ""),
        ("hint", {"position": START, "roll": "71"}, "invalid_roll", "1 to 6"),
        ("hint", {"position": START}, "invalid_roll", "no dice"),
        ("hint", {"position": FINISHED, "roll": "31"}, "game_over", "over"),
        ("danger", {"position": FINISHED}, "game_over", "over"),
        (
            "compare",
            {"position": START, "roll": "31", "plays": ["24/20"]},
            "invalid_request",
            "plays",
        ),
        (
            "compare",
            {"position": START, "roll": "31", "plays": ["24/20", "6/1"]},
            "illegal_play",
            "",
        ),
        ("danger", {}, "invalid_request", "position"),
        ("danger", {"position": None}, "invalid_request", "position"),
        ("judge", {"position": START, "roll": "31", "play": "x"}, "invalid_play", "13/7"),
        ("judge", {"position": START, "roll": "53", "play": "24/19 13/10"}, "illegal_play", "19"),
        ("judge", {"position": TWO_HITS, "roll": "31", "play": "13/9"}, "ambiguous_play", "10*"),
    ],
)
def test_bad_input_gets_the_documented_error(client, route, body, code, words):
    reply = client.post(f"/api/v1/{route}", json=body)
    assert 400 <= reply.status_code < 500
    assert reply.json()["error"]["code"] == code
    assert words in reply.json()["error"]["message"]


@pytest.mark.parametrize(
    "body",
    [b"{", b"", b"[]", b"\xff\xfe\xfd", b"[" * 50_000, b'{"position": "\\ud800", "roll": "31"}'],
    ids=range(6),
)
@pytest.mark.parametrize("route", ["plays", "danger"])
def test_malformed_json_gets_the_documented_error(client, route, body):
    reply = client.post(f"/api/v1/{route}", content=body)
    assert reply.status_code == 400
    assert reply.json()["error"].keys() == {"code", "message"}


def test_an_error_that_quotes_broken_text_is_still_json(client):
    body = b'{"position": "%s", "roll": "31", "play": "\\ud800"}' % START.encode()
    assert client.post("/api/v1/judge", content=body).status_code == 400


def test_the_description_holds_only_the_public_routes(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert all(path.startswith("/api/v1/") or path == "/healthz" for path in paths)
    page = client.get("/docs").text
    assert all(path in page for path in paths if path != "/healthz")
