"""A browser has six connections to a site, so its tabs cannot each keep a stream."""

import pytest

from goldpoint.rules.position import START
from harness.browser import BoardPage
from harness.processes import wait_until


@pytest.fixture
def open_streams(page):
    """The lasting streams that the tabs of the page's browser have open."""
    found = set()
    page.context.on("request", lambda sent: "brief=false" in sent.url and found.add(sent))
    for ending in ("requestfinished", "requestfailed"):
        page.context.on(ending, found.discard)

    def count():
        # Playwright hears of requests only while it is being called.
        page.wait_for_timeout(20)
        return len(found)

    return count


def play_a_turn(screen):
    screen.tap(8, 5, 6, 5)
    assert screen.go_on() == "roll"
    assert screen.page.locator("#card .grade").inner_text().endswith("Best")


@pytest.mark.full
def test_eight_open_games_hold_up_nothing(site, page, open_streams):
    tabs = [BoardPage(page.context.new_page(), site.game(START, "31")) for _ in range(8)]
    wait_until(lambda: open_streams() == 3)
    assert page.goto(site.url + "/learn", timeout=10_000).ok
    for screen in (tabs[0], tabs[-1]):
        play_a_turn(screen)
    wait_until(lambda: open_streams() == 3)


def test_a_hidden_tab_gives_up_its_stream_until_it_is_shown(open_streams, sit):
    screen = sit(START, "31")
    wait_until(lambda: open_streams() == 1)
    screen.hide()
    wait_until(lambda: open_streams() == 0)
    screen.hide(False)
    wait_until(lambda: open_streams() == 1)
    play_a_turn(screen)
