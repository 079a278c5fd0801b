import pytest
from playwright.sync_api import expect

from harness.boards import BUILDER
from harness.browser import BoardPage, axe_violations
from harness.views import is_in_view
from tests.browser.review.test_study_room import open_report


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


@pytest.mark.full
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


@pytest.mark.full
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


@pytest.mark.full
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


def test_the_analysis_board_gives_a_link_that_opens_the_same_bars(new_page, site):
    page = new_page(permissions=["clipboard-read"])
    page.goto(f"{site.url}/analysis?position=4HPwATDgc/ABMA&roll=31&play=24/20")
    page.locator("[data-outlook]:visible").click()
    page.locator("#outlook").get_by_role("button", name="Copy link").click()
    bars = page.locator("#outlook .findings").inner_text()
    assert "White's 5 point is made" in bars
    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(page.locator(".small-board .board")).to_have_count(2)
    assert page.locator(".findings").inner_text() == bars


def test_a_wrong_answer_to_a_question_is_played_out(page, site):
    screen = BoardPage(page, f"{site.url}/question?position=4HPwATDgc/ABMA&roll=31")
    screen.drag(24, 20)
    screen.primary.click()
    expect(opened(page)).to_contain_text("Your 5 point is made")


@pytest.mark.full
def test_the_study_page_does_not_step_behind_the_sheet(page, site):
    open_report(site, page)
    page.get_by_role("link", name="Walk through the errors").click()
    page.locator("#verdict [data-outlook]").click()
    address = page.url
    page.get_by_role("button", name="Watch a typical game").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#outlook .moment")).to_contain_text("of 4")
    assert page.url == address
