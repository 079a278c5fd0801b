import pytest
from playwright.sync_api import expect

from harness.browser import BoardPage

pytestmark = pytest.mark.full


def listed_keys(page):
    page.keyboard.press("?")
    keys = page.get_by_role("dialog", name="Keys").locator("kbd").all_inner_texts()
    page.keyboard.press("Escape")
    return keys


def test_a_lesson_lists_only_the_keys_that_work_in_it(site, page):
    BoardPage(page, f"{site.url}/course/points")
    assert listed_keys(page) == ["←", "→", "Enter", "Esc", "D", "U", "T", "P", "M", "?"]
    BoardPage(page, f"{site.url}/course/count-shots")
    assert listed_keys(page) == ["Tab", "Enter", "D", "P", "?"]


def test_the_first_choice_is_one_tab_away_and_has_the_focus_again_after_a_miss(site, page):
    screen = BoardPage(page, f"{site.url}/course/the-cube")
    first = page.locator("[data-choice]").first
    page.keyboard.press("Tab")
    expect(first).to_be_focused()
    page.keyboard.press("Enter")
    expect(screen.primary).to_have_text("Try again")
    expect(screen.primary).to_be_focused()
    page.keyboard.press("Enter")
    expect(first).to_be_focused()


def test_the_board_is_one_tab_away_and_has_the_focus_again_after_a_miss(site, page):
    screen = BoardPage(page, f"{site.url}/course/points")
    page.keyboard.press("Tab")
    expect(page.locator("#board")).to_be_focused()
    for key in ["Enter"] * 5 + ["d"]:
        page.keyboard.press(key)
    expect(screen.primary).to_have_text("Try again")
    expect(screen.primary).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#board")).to_be_focused()
