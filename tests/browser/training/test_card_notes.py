"""A card's note and star reach the server whatever the line does, and the drill shows the note."""

import pytest
from playwright.sync_api import expect

from goldpoint.course.puzzles.library import puzzles
from goldpoint.services.analysis.problems import IS_DOUBLED, Problem
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review.cards import add_card, fresh_card
from goldpoint.services.training.browsing import CardFilter
from goldpoint.services.training.puzzle_marking import problem_of_puzzle
from harness.browser import BoardPage, axe_violations
from harness.processes import wait_until
from tests.services.review.test_study import imported

NOTE = "<b>Make the point</b>\nthen split"
NOTES = "**/notes"


@pytest.fixture
def stored(site):
    """Imports a match, and reads its first card about a play."""
    imported(site.services)
    return lambda: site.services.card_browser.page(
        PERSONAL, CardFilter(showing="checkers"), 0
    ).cards[0]


def write_while_the_line_is_down(site, page):
    page.goto(f"{site.url}/review/mistakes?show=checkers")
    page.context.route(NOTES, lambda route: route.abort())
    page.get_by_role("button", name="Star").first.click()
    page.get_by_label("Your note").first.fill(NOTE)
    expect(page.locator(".saving").first).to_contain_text("Not saved yet")


@pytest.mark.full
def test_a_note_and_a_star_outlive_a_reload_and_are_sent_when_the_line_is_back(site, page, stored):
    write_while_the_line_is_down(site, page)
    page.reload()
    expect(page.get_by_label("Your note").first).to_have_value(NOTE)
    expect(page.get_by_role("button", name="Star", pressed=True)).to_have_count(1)
    expect(page.locator(".saving").first).to_contain_text("Not saved yet")
    assert (stored().note, stored().is_starred) == ("", False)

    page.context.unroute(NOTES)
    expect(page.locator(".saving").first).to_have_text("Saved.")
    assert (stored().note, stored().is_starred) == (NOTE, True)
    assert page.evaluate("localStorage.length") == 0


@pytest.mark.full
def test_any_later_page_sends_what_a_closed_tab_left(site, page, stored):
    write_while_the_line_is_down(site, page)
    page.close()
    page.context.unroute(NOTES)
    page.context.new_page().goto(f"{site.url}/learn")
    wait_until(lambda: stored().note == NOTE)


@pytest.mark.full
def test_a_note_is_sent_where_the_browser_stores_nothing(site, page, stored):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    write_while_the_line_is_down(site, page)
    page.context.unroute(NOTES)
    expect(page.locator(".saving").first).to_have_text("Saved.")
    assert (stored().note, stored().is_starred) == (NOTE, True)


@pytest.mark.full
def test_a_note_on_a_card_that_is_gone_says_so_and_is_dropped(site, page, stored):
    page.goto(f"{site.url}/review/mistakes?show=checkers")
    page.route(NOTES, lambda route: route.continue_(url=f"{site.url}/app/mistakes/none/notes"))
    page.get_by_label("Your note").first.fill(NOTE)
    expect(page.locator(".saving").first).to_contain_text("Not saved. ")
    assert page.evaluate("localStorage.length") == 0


@pytest.mark.full
@pytest.mark.parametrize("drill", ["mistakes", "train/cards"])
def test_the_drill_shows_the_note_once_the_card_is_answered(site, page, stored, drill):
    site.services.card_browser.annotate(PERSONAL, stored().name, None, NOTE)
    screen = BoardPage(page, f"{site.url}/{drill}/{stored().name}")
    assert "then split" not in page.content()
    screen.tap(8, 5, 6, 5)
    screen.go_on()
    assert page.locator(".own-note").inner_text() == f"Your note: {NOTE}"
    assert axe_violations(page) == []


@pytest.mark.full
def test_a_small_board_has_its_cube(site, page):
    puzzle = next(
        each for each in puzzles().values() if problem_of_puzzle(each).endswith(IS_DOUBLED)
    )
    card = fresh_card(Problem.parse(problem_of_puzzle(puzzle)), puzzle.principle, "", site.clock())
    with site.services.access.database.writing() as connection:
        add_card(connection, PERSONAL, card)
    page.goto(f"{site.url}/review/mistakes")
    expect(page.locator(".card-boards .cube")).to_have_text(str(2 * puzzle.game.stakes.cube.value))
