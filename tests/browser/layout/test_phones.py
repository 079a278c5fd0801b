import re
from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from goldpoint.course.drills import DRILLS
from goldpoint.course.lesson_files import lessons
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.rules.stakes import Cube, Stakes
from harness.boards import BUILDER, random_positions
from harness.browser import SIZES, BoardPage
from harness.views import font_size, is_in_view

pytestmark = pytest.mark.full

PHONES = [size for size in SIZES if size != "desktop"]
MODES = ["computer", "two_players"]
FORTY_WORDS = (
    "11/5 6/5 makes your 5 point, the best point on the board, and it stands in the way of both "
    "back checkers for the rest of the game. Your play leaves a blot that 13 of 36 rolls hit."
)


def assert_readable(screen, selector):
    first = screen.card.locator(selector).first
    assert is_in_view(first), screen.card.text_content()
    assert font_size(first) >= 14


def answer(screen, play):
    """Make a play, and if the coach stops for it, ask for the answer."""
    screen.page.keyboard.type(f"t{play}\n")
    screen.wait_for("confirm")
    if screen.go_on() != "paused":
        return False
    assert_readable(screen, ".nudge")
    screen.press("Answer")
    expect(screen.card.locator(".nudge")).to_have_count(0)
    return True


def assert_both_grids_are_whole(screen):
    # On a phone, a long reason leaves the card's links for the second page.
    if not screen.card.locator(".further").is_visible():
        screen.press("More")
    screen.press("Show me")
    expect(screen.card.locator(".grid")).to_have_count(2)
    assert all(is_in_view(figure) for figure in screen.card.locator("figure").all())


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("size", ["short", "small"])
def test_the_first_reason_of_every_error_is_in_view(site, new_page, size, mode):
    site.choose(pause="inaccuracy")
    page, chance, reasons = new_page(size), Random(1), set()
    stakes = cycle([None, Stakes(Cube(), 7, 4, 2)])
    for position in chance.sample(random_positions(200), 80):
        roll = chance.choice(ROLLS)
        plays = legal_plays(position, roll)
        if len(plays) < 4:
            continue
        screen = BoardPage(page, site.game(position, str(roll), mode=mode, at=next(stakes)))
        is_error = answer(screen, format_play(chance.choice(plays).steps))
        if is_error and screen.card.locator(".reason").count():
            assert_readable(screen, ".reason")
            reasons.add(screen.card.locator(".reason").first.inner_text())
            assert_both_grids_are_whole(screen)
        if len(reasons) == 14:
            break
    assert len(reasons) == 14


@pytest.mark.parametrize("size", PHONES)
def test_hints_and_the_cube_have_their_reason_in_view(site, new_page, size):
    screen = BoardPage(new_page(size), site.game(BUILDER, "61", mode="two_players"))
    screen.press("Hint")
    expect(screen.card.locator(".reason").first).to_be_attached()
    assert_readable(screen, ".reason")

    at = Stakes(Cube(), 7, 5, 3)
    screen = BoardPage(screen.page, site.game(BUILDER, mode="two_players", at=at))
    for buttons in (["Hint"], ["Double", "Double to 2", "Hint"]):
        before = screen.card.text_content()
        for button in buttons:
            screen.press(button)
            screen.settle()
        expect(screen.card.locator(".score-note").first).to_be_attached()
        expect(screen.card).not_to_have_text(before)
        assert_readable(screen, ".score-note")


@pytest.mark.parametrize("size", SIZES)
def test_there_is_room_for_forty_words_a_maxim_and_the_buttons(site, new_page, size):
    def lengthen(route):
        card = route.fetch().json()
        maxim = '<p class="maxim">When in doubt, make the 5 point.</p>'
        words = f'<p class="reason">{FORTY_WORDS}</p>{maxim}'
        first_reason = r'(?s)<p class="reason".*?<p class="maxim">.*?</p>'
        html, replaced = re.subn(first_reason, words, card["html"], count=1)
        assert replaced == 1
        route.fulfill(json={**card, "html": html})

    screen = BoardPage(new_page(size), site.game(BUILDER, "61", mode="two_players"))
    screen.page.route("**/advice", lengthen)
    assert answer(screen, "13/6")
    for part in (".reason", ".maxim", ".flip"):
        assert_readable(screen, part)
    assert_both_grids_are_whole(screen)


@pytest.mark.parametrize("size", ["upright", "short", "small"])
def test_the_board_fills_the_width_of_a_phone(site, new_page, size):
    page = BoardPage(new_page(size), site.game(START, "31")).page
    assert page.locator("#board").bounding_box()["width"] == SIZES[size][0]


@pytest.mark.parametrize("size", ["short", "small"])
def test_every_task_is_in_view_with_what_it_teaches(site, new_page, size):
    page = new_page(size)
    paths = [f"{each.name}/{name}" for each in lessons().values() for name in each.exercises]
    for path in [*paths, *DRILLS]:
        screen = BoardPage(page, f"{site.url}/course/{path}", hurry=False)
        assert_readable(screen, ".task")
        teaching = screen.card.locator(".greeting p")
        assert not teaching.text_content() or is_in_view(teaching), path


@pytest.mark.parametrize("size", ["desktop", "small"])
def test_typing_in_a_lesson_covers_neither_the_refusal_nor_the_task(site, new_page, size):
    screen = BoardPage(new_page(size), f"{site.url}/course/points")
    screen.page.keyboard.type("t13/12\n")
    screen.says("blocked")
    for part in ("#status", ".task", "#typing input"):
        assert is_in_view(screen.page.locator(part)), part


@pytest.mark.parametrize("size", PHONES)
def test_the_analysis_board_stays_in_view_to_the_foot_of_the_page(site, new_page, size):
    page = new_page(size)
    page.goto(f"{site.url}/analysis?roll=31")
    expect(page.locator("#advice")).to_contain_text("Best")
    page.get_by_role("button", name="Play on from here").scroll_into_view_if_needed()
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)


def test_the_menu_opens_a_dialog_and_takes_the_focus_back(site, new_page):
    screen = BoardPage(new_page("small"), site.game(START, "31"))
    page = screen.page
    screen.open_menu()
    screen.tap(5)
    assert 5 not in screen.checkers("white")
    expect(page.get_by_role("link", name="Learn")).to_be_hidden()
    screen.open_menu()
    screen.press("Resign")
    screen.press("Keep playing")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()


def test_the_two_grids_are_level_when_only_one_caption_wraps(site, new_page):
    screen = BoardPage(new_page("short"), site.game(START, "41"))
    assert answer(screen, "8/4 6/5")
    assert_both_grids_are_whole(screen)
    screen.card.locator("figcaption").first.evaluate("each => each.append(' and more'.repeat(5))")
    captions, grids = (
        [each.bounding_box() for each in screen.card.locator(part).all()]
        for part in ("figcaption", ".grid")
    )
    assert captions[0]["height"] != captions[1]["height"]
    assert grids[0]["y"] == pytest.approx(grids[1]["y"], abs=0.5)


@pytest.mark.parametrize("size", ["short", "upright"])
def test_nothing_jumps_or_misleads_while_the_script_is_on_its_way(site, new_page, size):
    page = new_page(size)
    for address in (site.game(START, "31"), f"{site.url}/course/direction/first-move"):
        BoardPage(page, address)
        drawn = page.locator("#board").bounding_box()
        page.route("**/main.js", lambda route: route.abort())
        page.reload()
        assert page.locator("#board").bounding_box() == pytest.approx(drawn, abs=1)
        expect(page.locator("#controls")).to_have_css("opacity", "0")
        page.unroute("**/main.js")
