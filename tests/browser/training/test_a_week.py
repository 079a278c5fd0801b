"""A new learner's days 1, 2 and 8, on a phone."""

import pytest
from playwright.sync_api import expect

from goldpoint.course.lesson_files import lessons
from goldpoint.course.puzzles.library import puzzles
from goldpoint.rules.notation import format_play
from goldpoint.rules.position import START
from goldpoint.services.people.learners import PERSONAL
from harness.browser import BoardPage, axe_violations
from harness.loop import awaited
from harness.puzzles import solve


def answer(page, notation):
    """Type a play, send it, and go on to the next page."""
    screen, address = BoardPage(page, hurry=False), page.url
    screen.wait_for("move")
    page.keyboard.type(f"t{notation}\n")
    screen.wait_for("confirm")
    screen.primary.tap()
    screen.wait_for("marked")
    said = screen.card.inner_text()
    screen.primary.tap()
    page.wait_for_url(lambda url: url != address)
    return said


def do_the_round(page, site, misses=0):
    """Returns how many cards and puzzles there were."""
    page.get_by_role("link", name="Start", exact=True).tap()
    page.wait_for_url("**/train/*/*")
    cards = solved = 0
    while "/train/" in page.url:
        name = page.url.rpartition("/")[2]
        if "/cards/" in page.url:
            exercise, _ = awaited(site.services.mistakes.open(PERSONAL, name))
            best = awaited(
                site.services.course.advisor.assessment(exercise.position, exercise.roll)
            ).best
            assert "Right" in answer(page, format_play(best.steps))
            cards += 1
        else:
            puzzle, is_missed = puzzles()[name], solved < misses
            said = answer(page, puzzle.tempting if is_missed else puzzle.answer)
            assert ("Not quite" in said) == is_missed
            solved += 1
    return cards, solved


@pytest.mark.full
def test_days_one_two_and_eight(site, new_page):
    page = new_page("short")
    page.goto(site.url)
    expect(page.get_by_role("link", name="I'm new: teach me")).to_be_visible()

    site.choose(pause="never")
    screen = BoardPage(page, site.game(START, "31", level=1))
    screen.tap(24, 20)
    screen.go_on()
    screen.open_menu()
    screen.press("Resign")
    page.locator("#resign .confirm").tap()
    expect(page.locator("#takeaway")).to_contain_text("Make your 5 point when you can.")
    page.get_by_role("link", name="Retry that moment").tap()
    assert "Right" in answer(page, "8/5 6/5")
    expect(page.get_by_role("heading", level=1)).to_have_text("Today")
    assert do_the_round(page, site, misses=2) == (0, 5)
    expect(page.get_by_role("heading", level=1)).to_have_text("That is today done")
    expect(page.locator("#days")).to_have_text("1 day practised")

    site.clock.days_ahead = 1
    page.goto(site.url)
    expect(page.locator("#cards")).to_contain_text("0 of 3")
    assert do_the_round(page, site) == (3, 5)
    page.get_by_role("link", name="Start the lesson").tap()
    for exercise in lessons()["points"].exercises.values():
        answer(page, format_play(exercise.answer.steps))
    page.get_by_role("link", name="On to Today").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("That is today done")

    site.clock.days_ahead = 7
    page.goto(site.url)
    expect(page.locator("#days")).to_have_text("2 days practised")
    expect(page.locator("#ending")).to_contain_text("Against Clover")
    cards, solved = do_the_round(page, site)
    assert (cards > 0, solved) == (True, 5)
    expect(page.locator("#standing h2")).to_contain_text("Your level: ")
    assert page.locator(".calendar .practised").count() == 3
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("button", name="Play", exact=True).tap()
    page.wait_for_url("**/games/*")


@pytest.mark.full
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_the_four_places(site, new_page, scheme):
    for day in range(12):
        site.clock.days_ahead = day // 4
        solve(site.services)
    page = new_page("short", color_scheme=scheme)
    for path in ("/play", "/learn", "/train", "/train/next", "/puzzles", "/learn/pay-now"):
        page.goto(site.url + path)
        assert axe_violations(page) == [], path
