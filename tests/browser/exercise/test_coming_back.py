"""Back and a reload find an exercise as it was left, and nothing is counted twice."""

import pytest
from playwright.sync_api import expect

from goldpoint.course.puzzles.library import puzzles
from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from harness.browser import BoardPage
from harness.site import reviewed
from tests.services.review.test_study import imported

PUZZLE = next(puzzle for puzzle in puzzles().values() if not puzzle.needs_the_cube)


def answer_anyhow(screen):
    if screen.phase == "choose":
        screen.page.locator("[data-choice]").first.click()
    else:
        screen.finish_turn()
    screen.wait_for("marked")


def shown(screen):
    screen.wait_for("marked")
    parts = screen.page.locator(".advice, #tally, #primary")
    return parts.all_text_contents()


def card(site):
    imported(site.services)
    return f"/mistakes/{site.services.mistakes.soonest(PERSONAL)[0]}"


def moment(site):
    game = imported(site.services).games[0]
    decisions = reviewed(site.services, game.id).decisions
    error = next(each for each in decisions if each.is_mistake and each.side is Side.WHITE)
    return f"/games/{game.id}/moments/{error.seq}"


@pytest.mark.full
def test_a_puzzle_is_as_it_was_left_after_its_principle_is_read(site, page):
    screen = BoardPage(page, f"{site.url}/puzzles/{PUZZLE.id}")
    answer_anyhow(screen)
    before, record = shown(screen), site.services.puzzles.record(PERSONAL)
    page.locator(".advice a[href^='/learn/']").first.click()
    page.wait_for_url("**/learn/*")
    page.go_back()
    assert shown(screen) == before
    expect(screen.primary).to_be_focused()
    assert site.services.puzzles.record(PERSONAL) == record

    screen.press("Next")
    page.wait_for_url(lambda url: PUZZLE.id not in url)
    page.go_back()
    assert shown(screen) == before
    screen.press("Next")
    page.wait_for_url(lambda url: PUZZLE.id not in url)


@pytest.mark.full
@pytest.mark.parametrize(
    "address",
    [
        f"/train/puzzles/{PUZZLE.id}",
        "/course/direction/first-move",
        "/course/count-pips",
        "/course/the-cube",
        "/question?position=4HPwATDgc/ABMA&roll=31",
        card,
        moment,
    ],
)
def test_a_reload_shows_the_verdict_again_and_sends_no_answer(site, page, address):
    screen = BoardPage(page, site.url + (address(site) if callable(address) else address))
    answer_anyhow(screen)
    before, sent = shown(screen), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.reload()
    assert shown(screen) == before
    page.wait_for_load_state("networkidle")
    assert sent == []


@pytest.mark.full
def test_a_play_in_progress_is_kept_and_a_link_opens_the_exercise_afresh(site, page):
    address = f"{site.url}/course/book/31"
    screen = BoardPage(page, address)
    screen.tap(8, 5)
    page.reload()
    screen.wait_for("move")
    screen.tap(6, 5)
    assert screen.go_on() == "marked"
    page.goto(f"{site.url}/learn")
    page.goto(address)
    assert screen.settle() == "move"
    assert 5 not in screen.checkers("white")
