"""A teacher sets ten positions, and two pupils answer them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser import BoardPage, axe_violations

pytestmark = [pytest.mark.full, pytest.mark.shared]

ROLLS = ("31", "42", "61", "53", "65", "21", "41", "43", "52", "63")
IDS = [f"XGID=-b----E-C---eE---c-e----B-:0:0:1:{roll}:0:0:0:0:10" for roll in ROLLS]


def test_two_pupils_do_a_teachers_homework(new_page, site):
    teacher = new_page()
    teacher.goto(f"{site.url}/collections")
    teacher.get_by_label("A new collection").fill("Week <1>")
    teacher.get_by_role("button", name="Make it").click()
    teacher.get_by_label("Paste IDs").fill("\n".join(IDS[:8]))
    teacher.get_by_role("button", name="Add them").click()
    expect(teacher.locator("#report")).to_have_text("Added 8 positions.")
    file = {"name": "one.txt", "mimeType": "text/plain", "buffer": IDS[8].encode()}
    teacher.locator("[type=file]").set_input_files(file)
    expect(teacher.locator(".card-boards > li")).to_have_count(9)
    teacher.goto(f"{site.url}/analysis?position={IDS[9]}")
    teacher.get_by_role("link", name="Save to a collection").click()
    teacher.get_by_label("A note").fill("Split, or run?")
    assert axe_violations(teacher) == []
    teacher.get_by_role("button", name="Save").click()
    expect(teacher.locator(".card-boards > li").last).to_contain_text("Split, or run?")
    teacher.get_by_text("Set it as homework").click()
    teacher.get_by_role("button", name="Make a link").click()
    link = teacher.locator("#link").input_value()
    assert axe_violations(teacher) == []

    for name, size in (("Ann", "desktop"), ("=Bo", "small")):
        pupil = new_page(size)
        pupil.goto(link)
        expect(pupil.locator("main")).to_contain_text("will see your name")
        assert axe_violations(pupil) == []
        pupil.get_by_label("Your name").fill(name)
        pupil.get_by_role("button", name="Start").click()
        for _ in ROLLS:
            BoardPage(pupil).answer_anyhow()
        expect(pupil.locator("#marks")).to_contain_text("of the 10 that you have answered")
        assert axe_violations(pupil) == []

    teacher.reload()
    teacher.get_by_role("link", name="Answers of 2 pupils").click()
    expect(teacher.locator("#grid tbody th")).to_have_text(["Ann", "=Bo"])
    expect(teacher.locator("#grid :is(.right, .wrong)")).to_have_count(20)
    expect(teacher.locator(".by-position")).to_contain_text("Wrong:")
    assert axe_violations(teacher) == []
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download as CSV").click()
    assert "\n'=Bo," in Path(download.value.path()).read_text(encoding="utf-8")


def test_a_file_that_is_chosen_before_the_script_has_come_is_added(page, site):
    page.goto(f"{site.url}/collections")
    page.get_by_label("A new collection").fill("Openings")
    held = []
    page.route("**/runtime/files.js", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Make it").click()
    file = {"name": "one.txt", "mimeType": "text/plain", "buffer": IDS[0].encode()}
    page.locator("[type=file]").set_input_files(file)
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator(".card-boards > li")).to_have_count(1)
