"""The card's second reason, and comparing any two plays."""

import re

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import BAR, OFF
from harness.boards import BUILDER, board
from harness.browser import SPOT_OF, BoardPage, axe_violations
from harness.views import is_in_view

ATTACK = board("24x2 13x3 11 8x3 6x4 5x2", "1 4 12x4 17x3 19x4 20x2")


def tap_in_dialog(page, *points):
    for point in points:
        spot = page.evaluate(SPOT_OF.replace("#board", "#comparison"), [point, BAR, OFF])
        page.mouse.click(*spot)


@pytest.mark.parametrize("size", ["short", "small"])
def test_the_plan_and_first_reason_are_in_view_and_the_second_is_a_tap_away(site, new_page, size):
    site.choose(pause="never")
    screen = BoardPage(new_page(size), site.game(ATTACK, "21", then=["32", "42"]))
    screen.tap(6, 4, 4, 3)
    screen.go_on()
    first, second = (screen.card.locator(".reasoning").nth(index) for index in (0, 1))
    expect(first.locator(".maxim")).to_be_visible()
    assert is_in_view(first.locator(".reason"))
    expect(screen.card.locator(".plan")).to_contain_text("Plan: Attack")
    expect(second).to_be_hidden()
    screen.card.get_by_text("Another reason").tap()
    expect(second).to_be_in_viewport(ratio=1)
    expect(second.locator(".maxim")).to_be_visible()
    expect(first).to_be_hidden()
    expect(screen.card.get_by_text("First reason")).to_be_focused()
    screen.card.get_by_text("First reason").tap()
    expect(first).to_be_in_viewport(ratio=1)
    why_not = screen.card.get_by_role("button", name="Why not this one?")
    expect(second).to_be_hidden()
    if not why_not.is_visible():
        screen.card.locator(".more").tap()
    why_not.tap()
    expect(screen.page.locator("#comparison .reason").first).to_be_in_viewport(ratio=1)


def test_any_two_plays_can_be_chosen_or_entered(sit):
    screen = sit(BUILDER, "61")
    screen.press("Hint")
    screen.press("Another play…")
    page, dialog = screen.page, screen.page.locator("#comparison")
    dialog.locator("[name=against]").select_option("13/7 8/7")
    expect(dialog.locator(".both button")).to_contain_text(["11/5 6/5", "13/7 8/7"])
    dialog.get_by_role("button", name="Enter one on the board: Why not").click()
    tap_in_dialog(page, 8, 2, 24, 23)
    expect(dialog.locator("[name=play]")).to_have_value("24/23 8/2")
    expect(dialog.locator(".both button")).to_contain_text(["13/7 8/7", "24/23 8/2"])
    expect(dialog.locator(".reason").first).to_be_visible()
    screen.press("Close")
    expect(dialog).to_have_count(0)
    assert (screen.phase, screen.checkers("white")[8]) == ("move", 3)


@pytest.mark.full
def test_the_analysis_board_compares_plays_accessibly(site, page):
    page.goto(f"{site.url}/analysis?position=4HPwATDgc/ABMA&roll=31&play=24/20")
    page.get_by_role("button", name="Why not this one?").click()
    expect(page.locator("#comparison .reason").first).to_contain_text("White's 5 point")
    assert axe_violations(page) == []


def test_the_plan_line_gives_way_to_a_reason_that_has_another_plan_or_none(sit):
    screen = sit(board("24x2 13x3 8x2 7x2 6x2 5x2 4x2", "1x2 12x3 17x3 18x2 19x3 20x2"), "21")
    line, plans = screen.page.locator("#plan"), ["prime", None]

    def with_next_plan(route):
        route.fulfill(json=route.fetch().json() | {"has_reason": True, "plan": plans.pop(0)})

    screen.page.route(re.compile("/(hint|advice)"), with_next_plan)
    place = screen.card.bounding_box()
    screen.press("Hint")
    other = screen.card.locator(".others button").first
    expect(other).to_be_visible()
    expect(line).to_be_visible()
    other.click()
    expect(line).to_be_hidden()
    assert (plans, screen.card.bounding_box()) == ([], place)
