import pytest
from playwright.sync_api import expect

from harness.browser import BoardPage, axe_violations
from harness.matches import TWO_GAMES, zipped
from tests.services.review.test_reviews import MATCH

pytestmark = [pytest.mark.full, pytest.mark.shared]

ARCHIVE = {
    "name": "club.zip",
    "mimeType": "application/zip",
    "buffer": zipped({"bo.mat": MATCH, "zoe.mat": TWO_GAMES}),
}


def open_report(site, page):
    page.goto(f"{site.url}/review")
    page.get_by_label("Choose files").set_input_files(ARCHIVE)
    page.get_by_role("button", name="Ann").click()
    expect(page.locator("#queue")).to_contain_text("4 of 4")
    page.get_by_role("link", name="Show my matches").last.click()
    expect(page.locator(".past li")).to_have_count(2)
    page.get_by_label("Opponent").fill("bo")
    page.get_by_role("button", name="Find").click()
    expect(page.locator(".past .who")).to_have_text(["Against Bo"])
    assert axe_violations(page) == []
    page.get_by_role("link", name="Report").click()


@pytest.mark.parametrize(("size", "theme"), [("desktop", "light"), ("short", "dark")])
def test_an_error_goes_from_an_archive_to_a_rollout_and_a_question(site, new_page, size, theme):
    page = new_page(size, color_scheme=theme)
    open_report(site, page)
    expect(page.locator("#figures")).to_contain_text("Cube PR")
    assert axe_violations(page) == []

    page.get_by_role("link", name="Walk through the errors").click()
    verdict = page.locator("#verdict")
    expect(verdict.locator("h2 .play")).to_have_text("24/20")
    assert axe_violations(page) == []
    page.keyboard.press("ArrowDown")
    expect(verdict).to_contain_text("Double, take")
    assert axe_violations(page) == []
    page.get_by_role("button", name="Previous error").click()
    expect(verdict.locator("h2 .play")).to_have_text("24/20")

    page.get_by_role("link", name="Analyse this").click()
    expect(page.locator("#advice [open]")).to_contain_text("played")
    page.get_by_role("button", name="Short rollout").click()
    expect(page.locator("#settle")).to_contain_text("±")
    expect(page.locator("#settle")).to_contain_text("now grade this position", timeout=240_000)
    expect(page.locator("#advice")).to_contain_text("This goes by a short rollout.")
    assert axe_violations(page) == []
    page.get_by_text("Share this position").click()
    page.get_by_role("button", name="Copy as a question").click()
    question = page.get_by_label("Position ID or XGID").input_value()
    page.go_back()
    expect(verdict).to_contain_text("This goes by a short rollout.")

    visitor = BoardPage(new_page(size, color_scheme=theme), question)
    assert "8/5" not in visitor.page.content()
    assert axe_violations(visitor.page) == []
    visitor.tap(5)
    visitor.primary.click()
    expect(visitor.page.locator(".grade")).to_have_text("✓ Right")


def test_a_matchs_link_lets_another_read_it_until_it_is_withdrawn(site, page, new_page):
    open_report(site, page)
    page.get_by_role("button", name="Make a read-only link").click()
    link, visitor = page.locator("#match-link").input_value(), new_page()
    assert visitor.goto(page.url).status == 404
    visitor.goto(link)
    expect(visitor.get_by_text("More", exact=True)).to_have_count(0)
    visitor.get_by_role("link", name="Walk through the errors").click()
    expect(visitor.locator("#verdict h2 .play")).to_have_text("24/20")
    page.get_by_role("button", name="Withdraw it").click()
    expect(page.locator("#match-link")).to_have_count(0)
    assert visitor.reload().status == visitor.goto(link).status == 404


def test_mistakes_are_starred_noted_and_removed(site, page):
    open_report(site, page)
    page.goto(f"{site.url}/review/mistakes?show=checkers")
    assert axe_violations(page) == []
    with page.expect_response("**/notes"):
        page.get_by_role("button", name="Star").first.click()
    page.get_by_label("Your note").first.fill("<b>Make the point</b>")
    with page.expect_response("**/notes"):
        page.keyboard.press("Tab")
    page.goto(f"{site.url}/review/mistakes?show=starred")
    expect(page.get_by_label("Your note")).to_have_value("<b>Make the point</b>")
    page.get_by_role("button", name="Remove", exact=True).click()
    page.get_by_role("button", name="Remove it").click()
    expect(page.locator("#count")).to_have_text("0 positions")


def test_a_phone_keeps_the_board_in_view_while_the_advice_is_read(site, new_page):
    page = new_page("short")
    open_report(site, page)
    page.get_by_role("link", name="Walk through the errors").click()
    page.locator("#moves").scroll_into_view_if_needed()
    board, stepper = (page.locator(part).bounding_box() for part in ("#board", ".stepper"))
    assert 0 <= board["y"] < board["y"] + board["height"] <= stepper["y"]

    page.get_by_role("link", name="Analyse this").click()
    expect(page.locator("#advice summary").first).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Short rollout").scroll_into_view_if_needed()
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
