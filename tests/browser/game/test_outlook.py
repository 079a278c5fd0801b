import pytest
from playwright.sync_api import expect

from harness.boards import BUILDER
from harness.browser import BoardPage, axe_violations
from harness.views import is_in_view


def after_a_blunder(page, site):
    site.choose(pause="never")
    screen = BoardPage(page, site.game(BUILDER, "61", then=["32", "42"]), hurry=False)
    screen.tap(13, 6)
    screen.go_on()
    expect(screen.card).to_contain_text("Blunder")
    return screen


def opened(page):
    page.locator("#card [data-outlook]").click()
    expect(page.locator("#outlook .finding").first).to_be_visible()
    return page.locator("#outlook")


def test_nothing_is_fetched_until_the_tap_and_then_a_game_plays_by_itself(page, site):
    asked = []
    page.on("request", lambda sent: asked.append(sent.url))
    after_a_blunder(page, site)
    assert [url for url in asked if "outlook" in url] == []
    sheet = opened(page)
    expect(sheet).to_contain_text("Your 5 point is made")
    sheet.get_by_role("button", name="Watch a typical game").click()
    expect(sheet.locator(".moment")).to_contain_text("Turn 1 of 4: Black rolls")
    sheet.get_by_role("button", name="Pause").click()
    dice = sheet.locator(".die").evaluate_all("all => all.map(die => die.dataset.value)")
    assert dice[: len(dice) // 2] == dice[len(dice) // 2 :] != []


def test_keys_step_through_a_game_that_waits_when_motion_is_reduced(new_page, site):
    page = new_page(reduced_motion="reduce")
    screen = after_a_blunder(page, site)
    sheet = opened(page)
    sheet.locator(".finding").first.press("Enter")
    expect(sheet.get_by_role("button", name="Play", exact=True)).to_be_focused()
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    assert page.evaluate("document.querySelector('#outlook').getAnimations({subtree: true})") == []
    assert sorted(sheet.locator(".remark").all_inner_texts()) == [
        "It has happened",
        "Not this time",
    ]
    page.keyboard.press("r")
    page.keyboard.press("Escape")
    expect(sheet).to_have_count(0)
    expect(page.locator("#card [data-outlook]")).to_be_focused()
    assert screen.phase == "roll"


def test_a_lost_connection_is_said_and_can_be_tried_again(page, site):
    after_a_blunder(page, site)
    page.route("**/app/outlook?*", lambda route: route.abort(), times=1)
    page.locator("#card [data-outlook]").click()
    expect(page.locator("#outlook")).to_contain_text("The connection to Goldpoint is lost.")
    page.get_by_role("button", name="Try again").last.click()
    expect(page.locator("#outlook .finding").first).to_be_visible()


@pytest.mark.full
@pytest.mark.parametrize("size", ["desktop", "short", "small", "sideways"])
def test_the_bars_and_the_boards_fit_and_are_accessible(new_page, site, size):
    page = new_page(size)
    after_a_blunder(page, site)
    sheet = opened(page)
    assert all(map(is_in_view, sheet.locator("button:visible").all()))
    assert axe_violations(page) == []
    sheet.get_by_role("button", name="Watch a typical game").click()
    assert all(map(is_in_view, sheet.locator("button:visible, .small-board").all()))
    assert axe_violations(page) == []
