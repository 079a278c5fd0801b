import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import START
from harness.browser import BoardPage
from harness.relay import relay
from harness.site import serve

pytestmark = pytest.mark.full

LOST = "The connection to Goldpoint is lost. Trying again"


def test_picking_up_a_refusal_and_an_undo_ask_the_server_nothing(page, sit):
    # The stream is the last thing that a page asks for.
    with page.expect_response("**/news?*"):
        screen, sent = sit(START, "31"), []
    screen.page.on("request", lambda request: sent.append(request.url))
    screen.drag(13, 12)
    screen.says("the 12 point is blocked")
    screen.tap(8, 5, 6, 5)
    screen.press("Undo")
    screen.press("Undo the whole turn")
    screen.tap(8, 5, 6, 5)
    screen.go_on()
    # The browser fetches the tab's icon whenever it likes.
    assert "/commands" in next(url for url in sent if not url.endswith("icon.svg"))


@pytest.mark.parametrize("lost", ["requests", "replies"])
def test_a_connection_that_drops_in_mid_turn_loses_and_repeats_nothing(browser, site, lost):
    address = site.game(START, "31", then=["64"])
    with relay(site.url) as line, browser.new_context() as context:
        screen = BoardPage(context.new_page(), address.replace(site.url, line.url))
        screen.tap(8, 5)
        line.drops = lost
        screen.tap(6, 5)
        screen.primary.click()
        screen.says(LOST)
        assert screen.checkers("white")[5] == 2
        # Once it has the play, the server may have replied for the computer too.
        assert bool(_turns(site, address)) == (lost == "replies")
        line.drops = None
        screen.wait_for("roll")
        screen.says("Black played 6-4")
        expect(screen.card).to_contain_text("8/5 6/5")
    assert [str(turn.roll) for turn in _turns(site, address)] == ["3-1", "6-4"]


def test_a_game_outlives_a_restart_of_the_server(browser, engine, tmp_path):
    with browser.new_context() as context:
        with serve(tmp_path, engine) as site:
            screen = BoardPage(context.new_page(), site.game(START, "31", then=["64"]))
            screen.tap(8, 5, 6, 5)
        screen.primary.click()
        screen.says(LOST)
        with serve(tmp_path, engine, int(site.url.rsplit(":", 1)[1])):
            screen.wait_for("roll")
            screen.says("Black played 6-4")


def test_a_tab_that_was_left_behind_says_so(sit, new_page):
    first = sit(START, "31", mode="two_players")
    second = BoardPage(new_page(), first.page.url)
    second.hide()
    first.tap(8, 5, 6, 5)
    first.go_on()
    second.tap(24, 20)
    second.primary.click()
    second.hide(False)
    second.says("played on in another window")
    assert second.checkers("white") == first.checkers("white")


def _turns(site, address):
    return site.record(address).turns
