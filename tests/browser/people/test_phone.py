"""Open on my phone, in real browsers."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from goldpoint.web.app import ROUTES, SHARED_ROUTES
from goldpoint.web.people import phone_routes
from harness.browser import BoardPage, axe_violations
from harness.processes import PATIENCE
from harness.site import pairable

pytestmark = pytest.mark.beginner


@pytest.fixture
def site(place, engine):
    with pairable(place, engine) as running:
        yield running


@pytest.fixture
def ours():
    return ("http://127.0.0.1:", "data:")


def new_code(computer, site):
    computer.goto(f"{site.url}/learn")
    computer.get_by_role("button", name="Open on my phone").click()
    return computer.locator("#link").inner_text()


def every_route(game_id):
    routers = (each.router for each in (*ROUTES, *SHARED_ROUTES, phone_routes))
    for route in (route for router in routers for route in router.routes):
        path = re.sub("{.*?}", "1", route.path.replace("{game_id}", game_id))
        yield from ((method, path) for method in route.methods)
    for path in ("/static/css/site.css", "/healthz", "/openapi.json", "/no/such/page", "/pair/"):
        yield "GET", path


def assert_shut_out(page, door, game_id):
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    # Claiming to be the computer itself must not help.
    headers = {"host": "localhost", "x-forwarded-for": "127.0.0.1"}
    with httpx.Client(base_url=door, cookies=cookies, headers=headers, timeout=PATIENCE) as client:
        replies = {route: client.request(*route).status_code for route in every_route(game_id)}
    assert len(replies) > 100
    assert {route: status for route, status in replies.items() if status != 403} == {}


@pytest.mark.full
def test_a_phone_pairs_and_plays_on_and_nobody_else_gets_in(new_page, site):
    computer, phone = new_page(), new_page("short")
    address = site.game()
    game_id = address.rpartition("/")[2]
    link = new_code(computer, site)
    door = link.partition("/pair/")[0]
    expect(computer.locator("main")).to_contain_text("This computer must be on")
    expect(computer.locator("main")).to_contain_text("The link is not encrypted")
    assert axe_violations(computer) == []

    phone.goto(link)
    expect(phone).to_have_url(f"{door}/games/{game_id}")
    expect(computer.locator("#devices li")).to_have_count(1)
    expect(computer.locator("#pairing")).to_have_count(0)
    before = site.record(address).seq
    board = BoardPage(phone, phone.url)
    board.go_on()
    board.finish_turn()
    assert site.record(address).seq > before

    stranger, latecomer = new_page("short"), new_page("short")
    stranger.goto(door)
    expect(stranger.locator("main")).to_contain_text("This device is not paired")
    assert axe_violations(stranger) == []
    assert_shut_out(stranger, door, game_id)
    latecomer.goto(link)
    expect(latecomer.locator("main")).to_contain_text("That code has been used")
    assert_shut_out(latecomer, door, game_id)

    tablet = new_page()
    tablet.goto(new_code(computer, site))
    expect(computer.locator("#devices li")).to_have_count(2)
    computer.get_by_role("button", name="Remove").first.click()
    expect(computer.locator("#devices li")).to_have_count(1)
    assert_shut_out(phone, door, game_id)
    assert tablet.goto(f"{door}/review").ok
