"""The analysis board says what it is doing, and why it has no advice."""

import pytest
from playwright.sync_api import expect

from tests.services.review.test_one_verdict import MISJUDGED, OPENING

pytestmark = pytest.mark.full

BLACKS_CUBE = "XGID=-b----E-C---eE---c-e----B-:1:-1:1:00:0:0:0:0:10"


@pytest.mark.usefixtures("unchecked")
def test_a_deeper_search_changes_the_grades_above_it(site, page):
    position, roll, play = MISJUDGED
    page.goto(f"{site.url}/analysis?position={position}&roll={roll}&play={play}")
    own = page.locator("#advice [open] summary")
    expect(own).to_contain_text("Mistake")
    page.get_by_role("button", name="Search deeper").click()
    expect(own).to_contain_text("Best")
    page.reload()
    expect(page.locator("#advice summary").first).to_contain_text(play)
    expect(page.locator("#settle")).to_contain_text("Two rolls ahead")


def test_a_rollout_stays_in_view_and_can_be_stopped_when_the_dice_change(site, page):
    site.services.jobs.close()
    page.goto(f"{site.url}/analysis?position={OPENING}&roll=64")
    settle = page.locator("#settle")
    page.get_by_role("button", name="Short rollout").click()
    expect(settle).to_contain_text("the work goes on")
    page.context.set_offline(True)
    expect(settle).to_contain_text("is lost. Trying again…")
    expect(settle).to_contain_text("the work goes on")
    page.context.set_offline(False)
    expect(settle).not_to_contain_text("Trying again")
    page.get_by_label("Dice").select_option("31")
    expect(page.locator("#advice summary").first).to_contain_text("8/5 6/5")
    expect(settle).to_contain_text("another position is still going")
    page.get_by_role("button", name="Stop").click()
    expect(settle).to_contain_text("has been stopped")
    page.get_by_role("link", name="Go back to it").click()
    expect(page.get_by_label("Dice")).to_have_value("64")
    expect(settle).to_contain_text("rollout was stopped before it had finished")


def test_a_bad_id_is_refused_where_a_phone_shows_it(site, new_page):
    page = new_page("short")
    page.goto(f"{site.url}/analysis?position={OPENING}&roll=31")
    expect(page.locator("#advice summary").first).to_be_visible()
    page.get_by_label("Position ID or XGID").fill("not an ID")
    page.get_by_role("button", name="Load").click()
    trouble = page.locator("#paste-trouble")
    expect(trouble).to_contain_text("ID")
    expect(trouble).to_be_in_viewport(ratio=1)
    board = page.locator("#board").bounding_box()
    assert trouble.bounding_box()["y"] >= board["y"] + board["height"]


@pytest.mark.parametrize(
    ("position", "cause"), [(BLACKS_CUBE, "Black owns it"), (OPENING, "or a cube to see")]
)
def test_it_says_why_there_is_no_cube_action(site, page, position, cause):
    page.goto(f"{site.url}/analysis?position={position}")
    expect(page.locator("#advice")).to_contain_text(cause)


def test_clearing_the_board_can_be_undone(site, page):
    page.goto(f"{site.url}/analysis")
    pips = page.locator("#pips")
    page.get_by_role("button", name="Clear").click()
    expect(pips).not_to_contain_text("167")
    page.get_by_role("button", name="Undo").click()
    expect(pips).to_contain_text("167")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
