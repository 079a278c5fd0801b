"""The Back button in a browser that keeps whole pages for it, which Playwright's does not."""

import os

import pytest
from playwright.sync_api import expect

from harness.browser import BoardPage
from tests.services.review.test_study import imported

pytestmark = pytest.mark.full


@pytest.fixture
def page(browser):
    with browser.browser_type.launch(
        executable_path=os.environ.get("GOLDPOINT_BROWSER"),
        ignore_default_args=["--disable-back-forward-cache"],
    ) as keeping:
        yield keeping.new_page()


def go_back(page):
    """Playwright's own way waits for a load, which a page that was kept does not make."""
    page.evaluate("history.back()")


def test_the_report_of_a_deleted_match_does_not_come_back(site, page):
    match = imported(site.services)
    page.goto(f"{site.url}/matches/{match.id}")
    page.get_by_role("link", name="Review", exact=True).first.click()
    page.wait_for_url("**/review")
    page.request.post(f"{site.url}/matches/{match.id}/delete")
    with page.expect_response(f"**/matches/{match.id}") as asked:
        go_back(page)
    assert asked.value.status == 404


def test_an_exercise_comes_back_marked_and_leads_on_again(site, page):
    screen = BoardPage(page, f"{site.url}/course/count-pips")
    first = page.url
    page.locator("[data-choice]").first.click()
    screen.press("Next")
    page.wait_for_url(lambda url: url != first)
    with page.expect_response(first):
        go_back(page)
    screen.wait_for("marked")
    screen.press("Next")
    expect(page).not_to_have_url(first)
