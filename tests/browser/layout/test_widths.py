import pytest

from goldpoint.course.lesson_files import lessons
from goldpoint.rules.position import START
from goldpoint.rules.stakes import Cube, Stakes
from harness.browser import BoardPage
from harness.views import out_of_reach

pytestmark = pytest.mark.full

# Every twentieth, and the first past each of the style sheets' limits.
WIDTHS = sorted({*range(320, 1281, 20), 351, 381, 441, 461, 521, 681, 701})


def faults_by_size(page, heights):
    # Painting the wood again at every size would take most of the time.
    page.locator(".board").evaluate_all("all => all.forEach((b) => b.style.visibility = 'hidden')")
    found = {}
    for height in heights:
        # No window is both that narrow and that low.
        for width in (each for each in WIDTHS if each >= 560 or height > 560):
            page.set_viewport_size({"width": width, "height": height})
            if faults := out_of_reach(page):
                found[width, height] = faults
    return found


@pytest.mark.parametrize("opened", [None, "menu", "new-game", "settings"])
def test_no_control_of_a_game_is_off_the_screen(site, page, opened):
    site.choose(danger=True)
    BoardPage(page, site.game(START, "31", at=Stakes(Cube(), 25, 12, 20)))
    if opened:
        page.locator(f"button#{opened}, [data-opens={opened}]").dispatch_event("click")
    assert faults_by_size(page, [390, 570, 800]) == {}


def test_a_long_name_for_the_main_button_pushes_no_other_off_the_screen(site, page):
    BoardPage(page, site.game())
    assert faults_by_size(page, [570]) == {}


def test_no_control_of_an_exercise_is_off_the_screen(site, page):
    longest = max(lessons().values(), key=lambda each: 3 * len(each.exercises) + len(each.title))
    for name in (longest.name, "count-shots"):
        BoardPage(page, f"{site.url}/course/{name}")
        assert faults_by_size(page, [390, 570, 800]) == {}


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/learn/rules",
        "/learn",
        "/play",
        "/train",
        "/puzzles",
        "/course/ready",
        "/mistakes",
        "/analysis?roll=31",
        "/docs",
    ],
)
def test_no_control_of_a_reading_page_is_off_the_screen(site, page, path):
    page.goto(site.url + path)
    assert faults_by_size(page, [800]) == {}


def test_no_control_about_a_past_game_is_off_the_screen(site, sit):
    screen = sit(then=["31"])
    page, address = screen.page, screen.page.url
    screen.go_on()
    screen.tap(5)
    screen.go_on()
    screen.press("Resign")
    page.locator("dialog .confirm").click()
    screen.wait_for("over")
    for url, last in (
        (f"{address}/review", ".plot"),
        (f"{address}/study", "#verdict h2"),
        (address.replace("/games/", "/matches/"), "#figures"),
        (f"{site.url}/review/mistakes", "h1"),
        (f"{address}/dice", "h1"),
        (f"{site.url}/review", "h1"),
    ):
        page.goto(url)
        page.wait_for_selector(last)
        assert faults_by_size(page, [800]) == {}
