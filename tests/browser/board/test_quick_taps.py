import pytest

from goldpoint.rules.position import OFF
from harness.boards import board
from harness.browser import BoardPage

pytestmark = pytest.mark.full


def tap_quickly(screen, size, point, times):
    spot, page = screen.spot(point), screen.page
    for _ in range(times):
        (page.mouse.click if size == "desktop" else page.touchscreen.tap)(*spot)


@pytest.mark.parametrize("size", ["desktop", "upright"])
def test_every_quick_tap_adds_a_checker_to_the_analysis_board(site, new_page, size):
    screen = BoardPage(new_page(size))
    screen.page.goto(f"{site.url}/analysis")
    screen.press("Clear")
    tap_quickly(screen, size, 6, 5)
    tap_quickly(screen, size, 8, 2)
    assert screen.checkers("white") == {6: 5, 8: 2, OFF: 8}


@pytest.mark.parametrize("size", ["desktop", "upright"])
def test_four_quick_taps_bear_off_four_checkers(site, new_page, size):
    site.choose(one_tap=True)
    screen = BoardPage(new_page(size), site.game(board("3x6", "20x2"), "33"))
    tap_quickly(screen, size, 3, 4)
    assert screen.checkers("white") == {3: 2, OFF: 13}
