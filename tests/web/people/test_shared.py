import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from hashlib import sha256
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import select

from goldpoint.services.jobs import Job, JobKind
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.transfer import imports
from goldpoint.services.wiring import open_services
from goldpoint.store.tables import metadata
from goldpoint.web.app import ROUTES, SHARED_ROUTES, create_app
from goldpoint.web.http.allowance import Allowance
from goldpoint.web.http.visitors import cookie_name
from harness.friends import Friends, accept, invite
from harness.player import Player
from harness.postgres import both_backends
from harness.processes import wait_until
from harness.puzzles import a_puzzle, answer_to
from harness.site import Clock, reviewed
from harness.studying import study_everything
from tests.services.review.test_reviews import BLUNDER, MATCH

__all__ = ["both_backends"]

START = "4HPwATDgc/ABMA"
FORMS = {
    "remove": {"pupil": "a"},
    "practice": {"practice": "hit"},
    "players": {"white": "Ann", "black": "Bo", "own_side": "black", "mark": "0"},
}


@pytest.fixture
def club(place, engine):
    clock = Clock()
    with open_services(place, engine, clock=clock) as services, ExitStack() as stack:
        app = create_app(services, is_shared=True)

        def browser(address="192.0.2.1", scheme="http"):
            client = TestClient(app, f"{scheme}://club.example", client=(address, 1))
            return stack.enter_context(client)

        cookie = cookie_name(services.access)
        yield SimpleNamespace(services=services, browser=browser, clock=clock, cookie=cookie)


def rows(club):
    with club.services.access.database.reading() as connection:
        return {name: connection.execute(select(t)).all() for name, t in metadata.tables.items()}


@pytest.fixture
def ann(club):
    """A learner with every kind of data."""
    browser = club.browser()
    finished, going = (Player(browser, position=START, roll="31").start() for _ in range(2))
    for player in (finished, going):
        player.send({"kind": "move", "seq": 0, "moves": BLUNDER})
        assert player.hear()["kind"] == "nudge"
    finished.send({"kind": "resign", "seq": 1})
    going.reach_own_dice()
    browser.post(f"{going.path}/turns/{going.view['seq']}/advice").raise_for_status()
    browser.post("/app/settings", json={"theme": "dark"}).raise_for_status()
    browser.post("/app/course/book/31", json={"kind": "moves", "moves": BLUNDER}).raise_for_status()
    learner = club.services.access.learner(browser.cookies[club.cookie])
    reviewed(club.services, finished.view["id"], learner)
    card = club.services.mistakes.soonest(learner)[0]
    return SimpleNamespace(browser=browser, games=[finished.view, going.view], card=card)


def link_from(browser):
    return re.search(r'id="link">([^<]+)', browser.post("/link").text)[1]


def test_the_token_is_a_private_cookie_and_only_its_hash_is_stored(club):
    browser = club.browser(scheme="https")
    cookie = browser.get("/").headers["set-cookie"].lower()
    assert all(flag in cookie for flag in ("httponly", "secure", "samesite=lax"))
    assert rows(club)["keys"] == []
    browser.post("/games")
    token, link = browser.cookies[club.cookie], link_from(browser)
    stored = repr(rows(club))
    assert sha256(token.encode()).hexdigest() in stored
    assert token not in stored
    assert link.rsplit("/")[-1] not in stored


def test_the_api_needs_and_sets_no_cookie(club):
    reply = club.browser().post("/api/v1/danger", json={"position": START})
    assert (reply.status_code, reply.headers.get("set-cookie")) == (200, None)


@pytest.mark.parametrize("stranger", ["new", "enrolled", "forged"])
def test_one_learner_is_shut_out_of_every_route_of_anothers(club, ann, stranger):
    bo = club.browser()
    if stranger == "enrolled":
        bo.post("/games")
    if stranger == "forged":
        digest = sha256(ann.browser.cookies[club.cookie].encode()).hexdigest()
        bo.headers["cookie"] = f"{club.cookie}={digest}"
    before = ann.browser.get("/backup").json()
    secrets = [ann.card, 'data-theme="dark"', *(game["id"] for game in ann.games)]
    routes = [route for module in (*ROUTES, *SHARED_ROUTES) for route in module.router.routes]
    guarded, matches = 0, {game["id"]: game["match_id"] for game in before["games"]}
    for route, game in ((route, game) for route in routes for game in ann.games):
        names = {"game_id": game["id"], "seq": 0, "name": ann.card, "lesson": "book"}
        names |= {"match_id": matches[game["id"]], "token": game["id"], "link": matches[game["id"]]}
        names |= {"collection_id": game["id"], "tendency": "buries", "side": "white", "game": 1}
        names |= {"source": names["match_id"]}
        path, (method,) = route.path.format(code=game["id"], **names), route.methods
        body = {"kind": "moves", "moves": BLUNDER}
        if path.endswith("/commands"):
            body = {"kind": "resign", "seq": game["seq"], "level": None}
        if path.endswith("/notes"):
            body = {"is_starred": True}
        if path.endswith("/watchers"):
            body = {"is_allowed": True}
        form = FORMS.get(path.rpartition("/")[2])
        if path.startswith("/cube/drill/"):
            form = {"wins": 50, "double": "double", "take": "take"}
        if route.path == "/homework/{token}":
            form = {"name": "Bo"}
        sent = {"data": form} if form else {"json": body}
        reply = bo.request(method, path, params={"play": "24/20", "seq": 0, "judged": -1}, **sent)
        assert reply.status_code not in (429, 500), path
        assert not any(secret in reply.text for secret in secrets), path
        if any(own in path for own in (game["id"], names["match_id"], ann.card)):
            assert reply.status_code in (404, 410), path
            guarded += 1
    assert guarded >= 2 * 20
    assert ann.browser.get("/backup").json() == before


def test_a_backup_of_anothers_makes_a_copy_and_leaves_theirs_alone(club, ann):
    bo, backup = club.browser(), ann.browser.get("/backup").content
    messages = [bo.post("/app/import", content=backup).json()["message"] for _ in range(2)]
    assert [re.search(r"added (\w+)", each)[1] for each in messages] == ["two", "no"]
    copy = bo.get("/backup").json()
    assert not {game["id"] for game in copy["games"]} & {game["id"] for game in ann.games}
    assert len(copy["actions"]) == len(json.loads(backup)["actions"])
    assert ann.browser.get("/backup").content == backup


def test_a_link_lets_one_more_device_in_once(club, ann):
    stale, link = link_from(ann.browser), link_from(ann.browser)
    phone, game = club.browser(), f"/games/{ann.games[1]['id']}"
    assert "has those games already" in ann.browser.get(link).text
    assert phone.get(link).status_code == 200
    assert phone.get(game).status_code == 404
    assert phone.post(stale).status_code == 410
    assert phone.post(link).url.path == game
    assert phone.cookies[club.cookie] != ann.browser.cookies[club.cookie]
    assert ann.browser.get(game).status_code == 200
    assert club.browser().post(link).status_code == 410


def test_following_a_link_twice_lets_that_browser_in_and_no_other(club, ann):
    link, phone, other = link_from(ann.browser), club.browser(), club.browser()
    game = f"/games/{ann.games[1]['id']}"
    for browser in (phone, other):
        browser.get(link)
    before = {"cookie": f"{club.cookie}={phone.cookies[club.cookie]}"}
    # A second tap goes out before the reply to the first has set the cookie.
    tokens = {
        phone.post(link, headers=before, follow_redirects=False).cookies[club.cookie]
        for _ in range(2)
    }
    assert [phone.post(link).url.path, phone.get(link).url.path] == [game, game]
    assert tokens == {phone.cookies[club.cookie]}
    assert [other.get(link).status_code, other.post(link).status_code] == [410, 410]
    assert club.browser().get(game, headers=before).status_code == 404
    assert phone.cookies[club.cookie] not in repr(rows(club))


def test_reloading_the_page_that_shows_a_link_keeps_the_link(club, ann):
    shown = ann.browser.post("/link")
    assert shown.request.method == "GET"
    assert ann.browser.get(shown.url).text == shown.text
    phone = club.browser()
    offer = phone.get(shown.url)
    assert f'id="link">{offer.url}<' in shown.text
    assert phone.post(offer.url).url.path == f"/games/{ann.games[1]['id']}"


def test_a_link_made_while_the_clock_ran_ahead_does_not_last_until_then(club, ann):
    club.clock.days_ahead = 400
    link = link_from(ann.browser)
    club.clock.days_ahead = 0
    assert club.browser().post(link).status_code == 410


def test_a_link_expires_and_is_no_cookie(club, ann):
    link, phone = link_from(ann.browser), club.browser()
    as_cookie = {"cookie": f"{club.cookie}={link.rsplit('/')[-1]}"}
    assert phone.get(f"/games/{ann.games[0]['id']}", headers=as_cookie).status_code == 404
    club.clock.days_ahead = 1.01
    assert phone.post(link).status_code == 410


def test_a_link_warns_a_browser_that_has_games_of_its_own(club, ann):
    bo, link = club.browser(), link_from(ann.browser)
    assert "download them" not in bo.get(link).text
    bo.post("/games")
    assert "download them" in bo.get(link).text


def test_deleting_everything_leaves_no_row_and_spares_the_others(club, ann, monkeypatch):
    monkeypatch.setattr("goldpoint.services.people.access._ERASED_AT_ONCE", 1)
    club.services.jobs.close()
    ann.browser.post("/app/import?side=white", content=MATCH).raise_for_status()
    puzzle = a_puzzle()
    answer = {"kind": "moves", "moves": answer_to(puzzle, is_right=False)[0]}
    ann.browser.post(f"/app/puzzles/{puzzle.id}", json=answer).raise_for_status()
    ann.browser.post(f"/app/mistakes/{ann.card}/notes", json={"note": "Hm"}).raise_for_status()
    ann.browser.post(f"/matches/{rows(club)['matches'][0].id}/share").raise_for_status()
    set_up = ann.browser.get("/app/analysis", params={"position": START, "roll": "31"}).json()
    asked = {"set_up": set_up, "method": "rollout"}
    started = ann.browser.post("/app/closer-looks", json=asked | {"method": "search"}).json()
    learner = rows(club)["inquiries"][0].learner_id
    steps = club.services.closer_looks.work(Job(JobKind.CLOSER_LOOK, started["id"], learner))
    # A job starts an event loop, and the browser's tests leave one running on this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(list, steps).result()
    ann.browser.post("/app/closer-looks", json=asked).raise_for_status()
    study_everything(club.services, learner, learner)
    ann.browser.post(f"/app/mistakes/{ann.card}/remove").raise_for_status()
    bo, phone, link = club.browser(), club.browser(), invite(ann.browser)
    accept(bo, link)
    mover, _ = Friends(link, ann.browser, bo).until(lambda view: view["graph"])
    mover.send({"kind": "resign", "seq": mover.view["seq"], "level": 1})
    invite(ann.browser)
    # Only a personal site has paired devices.
    assert [name for name, found in rows(club).items() if not found] == ["devices"]
    phone.post(link_from(ann.browser))
    game = bo.post("/games").url.path
    assert "Everything is deleted" in ann.browser.post("/erase").text
    assert phone.get("/backup").json()["games"] == []
    assert bo.get(game).status_code == 200
    bo.post("/erase")
    left = {name: found for name, found in rows(club).items() if found}
    assert [name for name, *_ in left.pop("puzzle_ratings")] == [puzzle.id]
    assert left == {"learners": [(PERSONAL, {}, None, None, None)]}


def test_another_site_can_neither_write_nor_replace_the_cookie(club):
    reply = club.browser().post("/erase", headers={"origin": "https://elsewhere.example"})
    assert (reply.status_code, reply.headers.get("set-cookie")) == (403, None)


def test_names_that_no_database_can_hold_are_harmless(club):
    browser = club.browser()
    assert browser.get("/games/%00").status_code == 404
    odd = MATCH.replace(b"Ann", "A\0n\u2028ń".encode())
    assert browser.post("/app/import?side=white", content=odd).status_code in (200, 400)
    assert browser.post("/games", data={"position": f"{START}\0"}).status_code in (200, 400)


def refused(send):
    return wait_until(lambda: [reply for reply in [send()] if reply.status_code != 200])[0]


def test_a_client_that_asks_too_much_waits_and_nobody_else_does(club):
    question = {"url": "/api/v1/hint", "json": {"position": START, "roll": "31"}}
    greedy, neighbour = club.browser("2001:db8::1"), club.browser("2001:db8::2")
    neighbour.post("/games")
    reply = refused(lambda: greedy.post(**question))
    assert (reply.status_code, reply.json()["error"]["code"]) == (429, "too_many_requests")
    assert int(reply.headers["retry-after"]) >= 1
    assert neighbour.post(**question).status_code == 200
    assert club.browser("192.0.2.7").post(**question).status_code == 200


def test_an_allowance_refills_but_not_past_its_size(monkeypatch):
    now = [6000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    allowance = Allowance(4, seconds=10)

    def granted():
        return [allowance.spend("ann") for _ in range(9)].count(0)

    assert granted() == 4
    assert 1 <= allowance.spend("ann") <= 20
    now[0] += 15
    assert granted() == 2
    now[0] += 100
    assert granted() == 4


def test_no_more_is_imported_while_many_reviews_wait(club, monkeypatch):
    monkeypatch.setattr(imports, "MOST_WAITING", 2)
    club.services.jobs.close()
    browser = club.browser()
    replies = [browser.post("/app/import?side=white", content=MATCH) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 429]
    assert club.browser().post("/app/import?side=white", content=MATCH).status_code == 200


def test_an_imported_match_is_known_for_each_learner_apart_wherever_it_came_from(club):
    def imported(browser, data=MATCH):
        return browser.post("/app/import?side=white", content=data).json()["message"]

    def games(browser):
        return [game["id"] for game in browser.get("/backup").json()["games"]]

    first, second = club.browser(), club.browser()
    imported(first)
    backup = first.get("/backup").content
    for game in games(first):
        first.post(f"/games/{game}/delete")
    imported(second, backup)
    assert imported(second) == "You have this match already."
    deleted, kept = games(second)
    second.post(f"/games/{deleted}/delete")
    assert imported(first) == "Two games imported."
    assert (len(games(first)), games(second)) == (2, [kept])
