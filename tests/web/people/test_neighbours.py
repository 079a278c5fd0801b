"""Shared sites on one host name, to all of which a browser sends every cookie."""

import shutil
from contextlib import ExitStack, contextmanager
from http.cookiejar import CookieJar

import pytest
from fastapi.testclient import TestClient

from goldpoint.services.people.codes import new_token
from goldpoint.services.wiring import open_services
from goldpoint.web.app import create_app
from harness.postgres import both_backends
from tests.web.people.test_shared import link_from

__all__ = ["both_backends"]

HOST = "club.example"
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def tab_on(engine):
    """Runs a site, and opens a tab on it in the one browser."""
    jar = CookieJar()

    @contextmanager
    def tab(place, port, scheme="http"):
        with open_services(place, engine) as services:
            app = create_app(services, is_shared=True)
            with TestClient(app, f"{scheme}://{HOST}:{port}", cookies=jar) as client:
                yield client

    return tab


def new_game(tab):
    return tab.post("/games").url.path


def follow_a_link(tab):
    other_device = TestClient(tab.app, str(tab.base_url))
    tab.post(link_from(other_device), data={"own_progress": "merge"}).raise_for_status()


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_nothing_done_on_one_touches_the_other(tab_on, new_place, scheme):
    with tab_on(new_place(), 8024) as one, tab_on(new_place(), 8025, scheme) as other:
        game = new_game(one)
        for deed in (lambda tab: tab.get("/"), new_game, follow_a_link, lambda t: t.post("/erase")):
            deed(other)
            assert one.get(game).status_code == 200


def test_the_released_cookie_stays_signed_in_on_both_until_each_is_erased(tab_on, new_place):
    token = new_token()
    with ExitStack() as stack:
        one, other = (stack.enter_context(tab_on(new_place(), port)) for port in (8024, 8025))
        for tab in (one, other):
            tab.app.state.services.access.enrol(token)
        released = {"cookie": f"goldpoint={token}"}
        games = [tab.post("/games", headers=released).url.path for tab in (one, other)]
        one.cookies.clear()
        one.cookies.set("goldpoint", token, HOST)
        # This is given a new token, since no route looks for the learner.
        assert one.get("/favicon.ico").status_code == 404
        assert one.get(games[0]).status_code == 200
        one.post("/erase")
        assert [one.get(games[0]).status_code, other.get(games[1]).status_code] == [404, 200]
        one.cookies.delete("goldpoint")
        assert other.get(games[1]).status_code == 200


@on_sqlite
def test_a_site_that_moves_keeps_its_learners_and_a_copy_is_another_site(tab_on, new_place):
    first, moved, copy = (new_place() for _ in range(3))
    with tab_on(first, 8024) as tab:
        game = new_game(tab)
    shutil.copytree(first.rename(moved), copy)
    with tab_on(copy, 8024) as tab:
        assert tab.get(game).status_code == 200
        tab.post("/erase")
        assert tab.get(game).status_code == 404
    with tab_on(moved, 9000) as tab:
        assert tab.get(game).status_code == 200
