import pytest
from playwright.sync_api import expect

from harness.browser import BoardPage, axe_violations

pytestmark = [pytest.mark.full, pytest.mark.shared]


def open_my_data(page, site):
    page.goto(f"{site.url}/review")
    page.get_by_text("My data and devices").click()


def test_a_learner_carries_on_from_a_phone_and_then_deletes_everything(site, new_page):
    desk, phone = new_page(), new_page("upright")
    desk.goto(site.url)
    desk.get_by_role("button", name="Play now").click()
    screen = BoardPage(desk, desk.url)
    while screen.phase != "move":
        screen.go_on()
    game, dice = desk.url, screen.dice()
    assert desk.evaluate("document.cookie") == ""
    assert phone.goto(game).status == 404

    open_my_data(desk, site)
    screen.press("Carry on from another device")
    link = desk.locator("#link").inner_text()
    phone.goto(link)
    phone.get_by_role("button", name="Carry on here").click()
    expect(phone).to_have_url(game)
    assert BoardPage(phone, game).dice() == dice
    assert new_page().goto(link).status == 410

    open_my_data(desk, site)
    screen.press("Delete everything")
    screen.press("Delete it all")
    expect(desk.locator("h1")).to_have_text("Everything is deleted")
    assert phone.goto(game).status == 404


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_phone_with_a_game_of_its_own_merges_it(site, new_page, theme):
    desk, phone = (new_page(size, color_scheme=theme) for size in ("desktop", "upright"))
    phone.goto(site.url)
    phone.get_by_role("button", name="Play now").click()
    phone.wait_for_url("**/games/*")
    game = phone.url
    open_my_data(desk, site)
    desk.get_by_role("button", name="Carry on from another device").click()
    phone.goto(desk.locator("#link").inner_text())
    phone.get_by_text("Carry on without merging").click()
    assert axe_violations(phone) == []
    phone.get_by_role("button", name="Merge and carry on").click()
    expect(phone).to_have_url(game)
    assert desk.goto(game).status == 200


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation_on_a_clubs_pages(site, new_page, theme):
    desk, phone = (new_page(size, color_scheme=theme) for size in ("desktop", "upright"))
    open_my_data(desk, site)
    desk.get_by_role("button", name="Carry on from another device").click()
    phone.goto(desk.locator("#link").inner_text())
    assert axe_violations(desk) == axe_violations(phone) == []
    open_my_data(phone, site)
    phone.get_by_role("button", name="Delete everything").click()
    assert axe_violations(phone) == []
    phone.get_by_role("button", name="Delete it all").click()
    expect(phone.locator("h1")).to_have_text("Everything is deleted")
    assert axe_violations(phone) == []
