import pytest
from playwright.sync_api import expect

from harness.browser import BoardPage

pytestmark = pytest.mark.full


def saved(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a picture").click()
    return download.value.path().read_bytes()


def test_a_saved_picture_has_none_of_the_marks_that_help_to_move(site, page):
    page.goto(f"{site.url}/analysis?roll=31")
    expect(page.locator("#board .ring.movable").first).to_be_attached()
    page.get_by_text("Share this position").click()
    BoardPage(page).tap(13)
    expect(page.locator("#board .ring.target").first).to_be_attached()
    while_moving = saved(page)
    page.locator("#board :is(.ring, .glow)").evaluate_all("all => all.forEach(e => e.remove())")
    assert while_moving == saved(page)
