"""Recovery keys: making, replacing and using them."""

import re

import pytest
from fastapi.testclient import TestClient

from goldpoint.services.wiring import open_services
from goldpoint.web.app import create_app


@pytest.fixture
def browser(place, engine):
    with open_services(place, engine) as services:
        app = create_app(services, is_shared=True)
        yield lambda: TestClient(app)


def with_a_game(client):
    return client, client.post("/games").url.path


def key_form(client):
    return dict(re.findall('hidden" name="(.*?)" value="(.*?)"', client.get("/recovery").text))


def make_key(client, form=None):
    reply = client.post("/recovery", data=form or key_form(client))
    return re.search('id="key">(.*?)<', reply.text)[1]


def recovered(client, key):
    client.get("/recover")
    return client.post("/recover", data={"key": key})


def test_a_key_works_again_and_again_until_it_is_replaced(browser):
    owner, game = with_a_game(browser())
    form = key_form(owner)
    old = make_key(owner, form)
    assert make_key(owner, form) == old
    assert [recovered(browser(), old).url.path for _ in range(2)] == [game, game]
    new = make_key(owner)
    assert owner.post("/recovery", data=form).status_code == 410
    assert recovered(browser(), old).status_code == 400
    assert recovered(browser(), new).url.path == game


def test_a_key_is_read_as_people_copy_it(browser):
    owner, game = with_a_game(browser())
    typed = make_key(owner).replace("0", "o").replace("1", "l").replace("-", " \u2013 ")
    assert recovered(browser(), f"\ufeff{typed}\r\n").url.path == game


def test_the_form_alone_does_not_give_the_key(browser):
    owner, _ = with_a_game(browser())
    form = key_form(owner)
    assert make_key(owner, form) != make_key(with_a_game(browser())[0], form)


def test_other_browsers_can_be_signed_out_and_the_key_still_works(browser):
    (owner, game), other = with_a_game(browser()), browser()
    key = make_key(owner)
    recovered(other, key)
    owner.post("/recovery/alone")
    assert (owner.get(game).status_code, other.get(game).status_code) == (200, 404)
    assert recovered(other, key).url.path == game


def test_a_browser_with_progress_is_asked_and_after_a_merge_both_keys_work(browser):
    clients, games = zip(*(with_a_game(browser()) for _ in range(2)), strict=True)
    keys = [make_key(each) for each in clients]
    question = recovered(clients[1], keys[0])
    assert "Merge and carry on" in question.text
    clients[1].post(question.url.path, data={"own_progress": "merge"})
    for key in keys:
        fresh = browser()
        recovered(fresh, key)
        assert all(fresh.get(game).is_success for game in games)


def test_erasing_a_learner_ends_their_key(browser):
    owner, _ = with_a_game(browser())
    key = make_key(owner)
    owner.post("/erase")
    assert "opens nothing here" in recovered(browser(), key).text
