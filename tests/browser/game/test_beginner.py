"""A beginner's coach, on a small phone."""

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import START
from harness.browser import BoardPage, axe_violations

pytestmark = pytest.mark.beginner


@pytest.fixture
def screen(new_page, site):
    return BoardPage(new_page("small", reduced_motion="reduce"), site.game(START, "31", level=1))


def blunder(screen):
    screen.tap(24, 21, 21, 20)
    assert screen.go_on() == "paused"


@pytest.mark.full
def test_the_better_play_is_drawn_on_its_own_board_until_the_learner_goes_on(screen):
    expect(screen.page.locator(".sealed")).to_have_count(0)
    blunder(screen)
    expect(screen.card).to_contain_text("The better play has your 5 point blocked")
    assert screen.arrows() == ["6/5", "8/5"]
    assert axe_violations(screen.page) == []
    screen.card.get_by_role("button", name="blocked").click()
    expect(screen.page.locator("#term-blocked")).to_be_visible()
    screen.page.keyboard.press("Escape")
    screen.press("Play on")
    assert screen.settle() == "roll"
    expect(screen.card.locator(".advice")).to_be_empty()


def test_the_arrows_stay_for_a_second_try(screen):
    blunder(screen)
    screen.press("Try again")
    screen.wait_for("move")
    assert screen.arrows() == ["6/5", "8/5"]


def test_the_whole_card_comes_on_request_or_by_the_setting(screen):
    blunder(screen)
    expect(screen.card).not_to_contain_text("Blunder")
    screen.press("Details")
    expect(screen.card).to_contain_text("Blunder")
    screen.press("Play on")
    screen.settle()
    screen.open_menu()
    screen.press("Settings")
    screen.page.get_by_label("The coach says").select_option("full")
    screen.press("Close")
    screen.page.reload()
    expect(screen.card).to_contain_text("Blunder")


def test_a_moment_does_not_move_for_someone_who_wants_no_motion(new_page, site):
    def animations(**options):
        page = new_page(**options)
        page.goto(f"{site.url}/course/ready")
        return page.locator(".medal").evaluate("medal => getComputedStyle(medal).animationName")

    assert (animations(), animations(reduced_motion="reduce")) == ("arrive", "none")
