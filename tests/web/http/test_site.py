import pytest

from goldpoint.rules.position import START
from goldpoint.services.people.learners import PERSONAL
from harness.history import last_played
from harness.site import set_up

BODY = {"position": "4HPwATDgc/ABMA"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"origin": "http://localhost"}, 200),
        ({"origin": "http://elsewhere.example"}, 403),
        ({"origin": "null"}, 403),
        ({"host": "elsewhere.example"}, 400),
    ],
)
def test_only_our_own_pages_and_local_programs_are_answered(client, headers, status):
    assert client.post("/api/v1/danger", json=BODY, headers=headers).status_code == status


def test_an_oversized_request_is_refused(client):
    reply = client.post("/api/v1/danger", json={"position": "x" * 70_000})
    assert (reply.status_code, reply.json()["error"]["code"]) == (413, "too_large")


def test_the_analysis_board_takes_the_end_of_a_long_match(client):
    position = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:20:18:0:31:10"
    set_up = client.get("/app/analysis", params={"position": position}).json()
    assert (set_up["length"], set_up["white_score"], set_up["black_score"]) == (25, 14, 12)


def test_a_missing_game_is_a_page_for_people_and_json_for_programs(client):
    page = client.get("/games/none", headers={"accept": "text/html"})
    assert (page.status_code, "There is no such game." in page.text) == (404, True)
    assert client.get("/app/games/none").json()["error"]["code"] == "not_found"


@pytest.mark.parametrize("form", [{"mode": "three"}, {"practice": "none"}])
def test_a_bad_choice_starts_no_game(client, services, form):
    assert client.post("/games", data=form).status_code == 400
    assert last_played(services) is None


@pytest.mark.parametrize(
    "changes", [{"volume": 11}, {"theme": "<b>"}, {"danger": True, "coach": 7}]
)
def test_a_bad_setting_changes_nothing(client, services, changes):
    before = services.learners.settings(PERSONAL)
    assert client.post("/app/settings", json=changes).status_code == 400
    assert services.learners.settings(PERSONAL) == before


def test_the_server_checks_the_play_that_the_page_sends(client, services):
    game = f"/app/games/{set_up(services, START, '53')}"
    before = client.get(game).json()
    reply = client.post(f"{game}/commands", json={"kind": "move", "seq": 0, "moves": [[24, 5]]})
    assert "the 19 point is blocked" in reply.json()["error"]["message"]
    assert client.get(game).json() == before


@pytest.mark.parametrize(
    ("route", "body", "code", "cause"),
    [
        ("commands", b'{"kind": "roll", "seq": "soon"}', "invalid_request", "roll.seq"),
        ("commands", b'{"kind": "roll", "seq": 0, "luck": 6}', "invalid_request", "roll.luck"),
        ("commands", b"[]", "invalid_request", "object"),
        ("commands", b'{"kind": ', "malformed_json", "JSON"),
        ("commands", b"\xff", "malformed_json", "JSON"),
        ("news?seq=0", None, "invalid_request", "judged"),
        ("news?seq=x&judged=0", None, "invalid_request", "seq"),
    ],
)
def test_a_turns_faulty_request_is_told_its_fault(client, services, route, body, code, cause):
    game = f"/app/games/{set_up(services, START, '53')}"
    before = client.get(game).json()
    sent = {"content": body, "headers": {"content-type": "application/json"}}
    reply = client.request("POST" if body else "GET", f"{game}/{route}", **sent)
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, code)
    assert cause in reply.json()["error"]["message"]
    assert client.get(game).json() == before


def test_a_personal_site_has_one_learner_no_cookie_and_no_throttle(client):
    game = client.post("/games").url.path
    assert not client.cookies
    assert client.get("/").url.path == game
    assert {client.post("/api/v1/danger", json=BODY).status_code for _ in range(260)} == {200}
    assert client.post("/erase").status_code == 404


@pytest.mark.parametrize("path", ["/", "/static/js/site.js", "/games/none", "/healthz"])
def test_every_reply_forbids_inline_and_foreign_code(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


def test_a_body_of_undeclared_length_is_held_to_the_limit(client):
    chunks = (b" " * 1024 for _ in range(65))
    assert client.post("/api/v1/danger", content=chunks).status_code == 413


def test_an_unknown_address_is_explained_in_plain_words(client):
    page = client.get("/nowhere", headers={"accept": "text/html"})
    assert (page.status_code, "There is no such page." in page.text) == (404, True)
