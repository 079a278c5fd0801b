"""Stepping through a finished game, one choice at a time."""

from io import BytesIO

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import START, Side
from goldpoint.services.people.learners import PERSONAL
from harness.browser import BoardPage
from harness.history import listed_games
from harness.site import reviewed
from tests.services.review.test_reviews import MATCH

pytestmark = pytest.mark.full


@pytest.fixture
def address(site):
    """Of a game that ends in a wrong double and a wrong pass."""
    site.services.imports.add(PERSONAL, BytesIO(MATCH), Side.WHITE)
    game = listed_games(site.services)[-1].id
    reviewed(site.services, game)
    return f"{site.url}/games/{game}"


def assert_shows(screen, caption, heading, cube, dice):
    screen.says(caption)
    expect(screen.card.locator(".advice h2")).to_contain_text(heading)
    expect(screen.page.locator("#board .cube")).to_have_text(cube)
    expect(screen.page.locator(".points")).to_have_text(["0", "0"])
    expect(screen.page.locator("#result")).to_be_hidden()
    assert screen.dice() == dice


DOUBLE = ("You doubled to 2.", "Blunder Double", "1", [])
PASS = ("Bo passed the double to 2.", "Blunder Pass", "2", [])
SIXES = ("Bo rolled 6-6", "24/18(2) 13/7(2)", "1", [6, 6, 6, 6])


def test_the_graph_the_arrows_and_the_keys_reach_each_choice(page, address):
    page.goto(f"{address}/review")
    page.get_by_role("link", name="Your blunder with the cube").click()
    expect(page.locator("#verdict h2")).to_contain_text("Blunder Double")
    screen = BoardPage(page, f"{address}#{page.url.partition('#')[2]}")
    assert_shows(screen, *DOUBLE)
    screen.press("Later turn")
    assert_shows(screen, *PASS)
    page.keyboard.type("[[")
    assert_shows(screen, *SIXES)
    page.keyboard.type("]]]")
    expect(page.locator("#result h2")).to_have_text("You win")
    expect(page.locator(".points")).to_have_text(["0", "1"])
    expect(screen.card.locator(".advice")).to_be_empty()


def test_the_list_and_a_link_reach_each_choice(page, address):
    screen = BoardPage(page, address)
    expect(page.locator("#moves .heads")).to_contain_text("Bo")
    page.get_by_role("button", name="Passes").click()
    assert_shows(screen, *PASS)
    page.reload()
    assert_shows(screen, *PASS)
    page.goto(f"{address}#turn-4")
    assert_shows(screen, *DOUBLE)


def test_the_marks_of_a_game_that_ends_arrive_without_a_reload(site, sit):
    site.choose(coach=False)
    screen = sit(START, "31", then=["42"])
    screen.tap(24, 20)
    screen.go_on()
    signs = screen.page.locator("#moves .sign")
    expect(signs).to_have_count(0)
    screen.press("Resign")
    screen.page.locator("dialog .confirm").click()
    expect(signs).to_have_count(2)
    expect(signs.first).to_have_text("??")


def test_on_a_short_phone_a_choice_is_reached_from_the_list(page, address):
    page.set_viewport_size({"width": 390, "height": 664})
    screen = BoardPage(page, address)
    screen.press("Moves")
    entry = page.get_by_role("button", name="Passes")
    expect(entry).to_be_in_viewport(ratio=1)
    entry.click()
    screen.says(PASS[0])
    expect(screen.card.locator(".grade")).to_be_in_viewport()
