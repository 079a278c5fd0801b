from io import BytesIO

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from harness.browser import BoardPage
from harness.history import listed_games
from harness.site import finish_jobs
from tests.services.review.test_reviews import MATCH

pytestmark = pytest.mark.full

AWKWARD = MATCH.replace(b"Bo", b"<b>Bo</b>")


def test_play_review_drill_and_see_the_mistake_fall_due_again(site, sit):
    site.choose(pause="never")
    screen = sit(then=["31", "66"])
    page = screen.page
    screen.go_on()
    screen.tap(24, 20)
    screen.go_on()
    screen.press("Resign")
    page.locator("dialog .confirm").click()
    page.get_by_role("link", name="Review this game").click()
    expect(page.locator("#comparison")).to_contain_text("You played worse")
    expect(page.locator(".plot a.error")).to_have_count(1)
    assert "8/5" not in page.content()

    page.get_by_role("link", name="3-1 to play").click()
    screen.settle()
    screen.tap(5)
    screen.primary.click()
    expect(page.locator(".grade")).to_have_text("✓ Right")
    screen.press("Next")
    page.get_by_role("link", name="Study every move").click()
    expect(page.locator("#verdict")).to_contain_text("makes your 5 point")
    screen.press("Next choice")
    expect(page.locator("#verdict h2")).to_contain_text("Best")

    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator("#recommendation")).to_contain_text("5 point")
    page.get_by_role("link", name="Drill the 1 due").click()
    screen.settle()
    screen.tap(5)
    screen.primary.click()
    screen.press("Next")
    expect(page.locator("main")).to_contain_text("comes back in 2 days")
    site.clock.days_ahead = 3
    page.reload()
    expect(page.locator(".task")).to_have_text("Find the best play with 3-1.")


def test_a_match_is_imported_once_reviewed_and_deleted(site, page):
    page.goto(f"{site.url}/review")
    file = {"name": "club.mat", "mimeType": "text/plain", "buffer": AWKWARD}
    page.get_by_label("Choose files").set_input_files([file, {**file, "buffer": b"Dear Bo"}])
    log = page.get_by_role("log")
    page.get_by_role("button", name="Ann").click()
    expect(log).to_contain_text("Two games imported.")
    expect(log.locator("p")).to_have_count(2)
    page.get_by_text("Paste a match or a position").click()
    page.get_by_label("A match or a position").fill(AWKWARD.decode())
    page.get_by_role("button", name="Import the text").click()
    expect(log).to_contain_text("You have this match already.")

    page.get_by_role("link", name="Show my matches").first.click()
    expect(page.locator(".past .who")).to_have_text(["Against <b>Bo</b>"])
    finish_jobs(site.services)
    page.get_by_role("link", name="Report").click()
    report = page.url
    page.get_by_text("More", exact=True).first.click()
    page.get_by_role("main").get_by_role("link", name="Review").click()
    expect(page.locator("#black .who")).to_have_text("<b>Bo</b>")
    page.get_by_role("link", name="Double?").click()
    BoardPage(page, hurry=False).settle()
    page.get_by_role("button", name="Roll").click()
    expect(page.locator(".grade")).to_have_text("✓ Right")

    page.goto(report)
    page.get_by_text("More", exact=True).first.click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export the whole match").first.click()
    assert "Doubles => 2" in download.value.path().read_text()
    listed = page.locator(".past li").count()
    for answer in ("Keep it", "Delete for good"):
        assert page.locator(".past li").count() == listed
        page.get_by_role("button", name="Delete", exact=True).first.click()
        page.get_by_role("button", name=answer).click()
    page.wait_for_load_state()
    page.goto(report)
    expect(page.locator(".past li")).to_have_count(1)


def test_a_dropped_file_is_imported(site, page):
    page.goto(f"{site.url}/review")
    files = page.evaluate_handle(
        """(text) => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([text], "a.txt"));
            return dropped;
        }""",
        MATCH.decode(),
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": files})
    expect(page.get_by_role("log")).to_contain_text("a.txt: Which player are you?")


def test_a_position_is_set_up_studied_linked_to_and_played_on(site, page):
    screen = BoardPage(page)
    page.goto(f"{site.url}/analysis")
    screen.press("Clear")
    screen.tap(5, 2)
    expect(page.locator("#advice")).to_have_text("Give each side a checker.")
    page.get_by_label("Adds Black").check()
    screen.tap(24)
    page.locator("[name=cube]").select_option("1")
    expect(page.locator("#advice h2")).to_have_text("Double")
    expect(page.locator("#advice .maxim a")).to_have_attribute("href", "/learn/count-rolls")

    page.get_by_label("Position ID or XGID").fill(
        "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:2:0:7:10"
    )
    screen.press("Load")
    page.locator("#advice summary", has_text="24/23 13/10").click()
    expect(page.locator("#advice [open]")).to_contain_text("makes White's 5 point")
    assert screen.arrows("played") == ["13/10", "24/23"]
    page.get_by_text("Share this position").click()
    screen.press("Copy link")
    page.goto(page.get_by_label("Position ID or XGID").input_value())
    expect(page.locator("[name=black_score]")).to_have_value("2")
    screen.press("Play on from here")
    screen.wait_for("move")
    assert screen.dice() == [3, 1]
    expect(page.locator(".player.black .won")).to_contain_text("2/7")


def test_on_a_phone_a_game_is_stepped_through_beside_its_verdicts(site, new_page):
    site.services.imports.add(PERSONAL, BytesIO(MATCH), Side.WHITE)
    game = listed_games(site.services)[-1].id
    screen = BoardPage(new_page("upright"), f"{site.url}/games/{game}#turn-1")
    expect(screen.card.locator(".reason").first).to_be_visible()
    screen.press("Later turn")
    expect(screen.card.locator(".advice .play").first).to_have_text("24/18(2) 13/7(2)")
