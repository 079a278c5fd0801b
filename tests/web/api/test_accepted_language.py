"""The API in other languages: its sentences change, and nothing else does."""

import pytest
from pydantic import ValidationError

from goldpoint.rules.messages import Message
from goldpoint.web.api.wire import CompareRequest
from goldpoint.words.catalogue import say
from goldpoint.words.language import languages, speaking
from harness.pseudo import CODE, in_greek_letters, is_translated, offer_pseudo_language

START = "4HPwATDgc/ABMA"
PSEUDO = {"accept-language": f"{CODE}-CY, en;q=0.5"}
SENTENCES = {"text", "maxim", "evidence", "message"}


@pytest.fixture(autouse=True)
def pseudo_language(monkeypatch):
    offer_pseudo_language(monkeypatch)


def leaves(value, name=""):
    """Each plain value in some JSON, with the name of its field."""
    if isinstance(value, dict):
        return [leaf for key, each in value.items() for leaf in leaves(each, key)]
    if isinstance(value, list):
        return [leaf for each in value for leaf in leaves(each, name)]
    return [(name, value)]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("plays", {"position": START, "roll": "31"}),
        ("danger", {"position": START}),
        ("hint", {"position": START, "roll": "31"}),
        ("judge", {"position": START, "roll": "31", "play": "24/20"}),
        ("judge", {"position": START, "roll": "31", "play": "24/20", "against": "13/9"}),
        ("judge", {"position": START, "roll": "31", "play": "24/19"}),
        ("compare", {"position": START, "roll": "31", "plays": ["8/5 6/5", "24/20"]}),
        ("cube", {"position": "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:2:1:0:7:10"}),
        ("plays", {}),
        ("nothing", {}),
    ],
)
def test_only_sentences_change(client, route, body):
    pseudo = client.post(f"/api/v1/{route}", json=body, headers=PSEUDO)
    english = client.post(f"/api/v1/{route}", json=body)
    assert not is_translated(english.text)
    for (name, value), same in zip(leaves(pseudo.json()), leaves(english.json()), strict=True):
        if name in SENTENCES and value:
            assert is_translated(value)
        else:
            assert (name, value) == same
    for reply, tag in ((pseudo, CODE), (english, "en")):
        assert reply.headers["content-language"] == tag
        assert reply.headers["vary"].count("Accept-Language") == 1


def test_a_request_that_is_turned_away_is_told_so_in_its_language(client):
    reply = client.post("/api/v1/plays", json={}, headers={**PSEUDO, "origin": "http://other.test"})
    assert is_translated(reply.json()["error"]["message"])
    assert reply.headers["content-language"] == CODE


@pytest.mark.parametrize(
    "fault",
    [
        {"position": None},
        {"roll": "3" * 21},
        {"plays": "24/20"},
        {"plays": ["24/20"]},
        {"plays": ["24/20"] * 3},
    ],
)
def test_the_validators_findings_keep_their_english(client, fault):
    body = {"position": START, "roll": "31", "plays": ["8/5 6/5", "24/20"], **fault}
    with pytest.raises(ValidationError) as refused:
        CompareRequest.model_validate(body)
    cause = refused.value.errors()[0]["msg"]
    english, pseudo = (
        client.post("/api/v1/compare", json=body, headers=headers).json()["error"]["message"]
        for headers in ({}, PSEUDO)
    )
    assert english.endswith(f": {cause}.")
    assert pseudo.endswith(f": {in_greek_letters(cause)}.")


def test_a_wrong_method_is_worded(client):
    with speaking(languages()[CODE]):
        message = say(Message.of("http_status.wrong_method"))
    reply = client.get("/api/v1/plays", headers=PSEUDO)
    assert reply.json()["error"] == {"code": "method_not_allowed", "message": message}
    assert reply.headers["allow"] == "POST"


def test_a_page_does_not_quote_the_validator(client):
    reply = client.get("/cube?own=0", headers={"accept": "text/html"})
    assert reply.status_code == 400
    assert say(Message.of("invalid_request.address")) in reply.text


def test_the_reference_is_worded_but_its_descriptions_stay_english(client):
    page = client.get("/docs", headers=PSEUDO).text
    assert f"<h1>{in_greek_letters('The API')}</h1>" in page
    assert '<p lang="en">Every legal play of a roll.</p>' in page
