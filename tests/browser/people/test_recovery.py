"""Getting back in with a recovery key, in real browsers."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser import axe_violations

pytestmark = pytest.mark.shared


@pytest.mark.full
def test_a_learner_whose_cookie_is_lost_gets_back_in_with_the_key(new_page, site):
    page = new_page("short")
    page.goto(f"{site.url}/train")
    expect(page.locator("#key-offer")).to_have_count(0)
    page.goto(site.url)
    page.get_by_role("button", name="Play now").click()
    page.wait_for_url("**/games/*")
    game = page.url
    page.goto(f"{site.url}/train")
    page.locator("#key-offer a").click()
    assert axe_violations(page) == []
    page.get_by_role("button", name="Make my key").click()
    key = page.locator("#key").inner_text()
    assert axe_violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert key in Path(download.value.path()).read_text()
    page.reload()
    expect(page.locator("#key")).to_have_text(key)
    page.goto(f"{site.url}/train")
    expect(page.locator("#key-offer")).to_have_count(0)

    other = new_page("short")
    assert other.goto(game).status == 404
    other.goto(site.url)
    other.get_by_role("link", name="recovery key").click()
    other.get_by_label("Your recovery key").fill(key[:-1])
    other.keyboard.press("Enter")
    expect(other.get_by_role("alert").last).to_contain_text("that has 24")
    assert axe_violations(other) == []
    other.get_by_label("Your recovery key").fill(f" {key.lower().replace('-', ' ')} ")
    other.keyboard.press("Enter")
    expect(other).to_have_url(game)
