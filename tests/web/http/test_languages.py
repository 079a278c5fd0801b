"""Which language a request is answered in."""

import re

import pytest
from fastapi.testclient import TestClient

from goldpoint.rules.messages import Message
from goldpoint.web.app import create_app
from goldpoint.web.http.languages import accepted_language
from goldpoint.words.catalogue import say
from goldpoint.words.language import languages, speaking
from harness.friends import Friends, accept, invite


def language_of(page):
    return re.search(r'<html lang="([\w-]+)"', page.text)[1]


def said_in(code, key):
    with speaking(languages()[code]):
        return say(Message(key))


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("tr-TR,tr;q=0.9,en-US;q=0.8", "tr"),
        ("en-GB,de;q=0.9", "en"),
        ("fr, en;q=0.2, DE-ch ; Q=0.7", "de"),
        ("de;q=0, tr;q=0.001", "tr"),
        ("fr, *;q=0.5", None),
        ("de;q=high, ;;, ../en", None),
        ("", None),
    ],
)
def test_the_best_liked_language_that_we_have_is_chosen(header, code):
    assert accepted_language(header) == languages().get(code)


def test_the_setting_comes_before_the_browser_for_pages_alone(client):
    german = {"accept-language": "de"}
    assert language_of(client.get("/learn")) == "en"
    assert language_of(client.get("/learn", headers=german)) == "de"
    client.post("/app/settings", json={"language": "tr"}).raise_for_status()
    assert language_of(client.get("/learn", headers=german)) == "tr"
    refusal = client.get("/app/games/none", headers=german).json()["error"]
    assert refusal == {"code": "not_found", "message": said_in("de", "not_found.game")}
    refusal = client.post("/api/v1/hint", content="{").json()["error"]
    assert refusal["message"] == said_in("en", "malformed_json.body")
    client.post("/app/settings", json={"language": ""}).raise_for_status()
    assert language_of(client.get("/learn", headers=german)) == "de"


def test_a_language_that_we_lack_cannot_be_set(client):
    assert client.post("/app/settings", json={"language": "xx"}).status_code == 400


def test_two_friends_are_each_refused_in_their_own_language(services):
    app = create_app(services, is_shared=True)
    ann, bo = (TestClient(app, headers={"accept-language": code}) for code in ("de", "tr"))
    link = invite(ann)
    accept(bo, link)
    friends = Friends(link, ann, bo)
    told = set()
    while len(told) < 2:
        mover, _ = friends.until(lambda view: view["graph"])
        code = mover.client.headers["accept-language"]
        with speaking(languages()[code]):
            wrong_die = say(Message.of("refusal.no_dice_left"))
        assert wrong_die in [each["text"] for each in mover.view["graph"]["refusals"]]
        told.add(code)
        friends.step()
