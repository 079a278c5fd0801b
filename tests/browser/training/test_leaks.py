"""From an archive of matches to training a leak."""

from itertools import count

import pytest
from playwright.sync_api import expect

from goldpoint.services.wiring import open_services
from harness.archives import archive_of
from harness.browser import BoardPage, axe_violations
from harness.leaky import Person
from harness.site import finish_jobs

pytestmark = pytest.mark.full


def test_an_archive_is_imported_and_its_leak_is_trained(page, site, new_place, engine):
    with open_services(new_place(), engine, map(str, count()).__next__) as elsewhere:
        archive = archive_of(elsewhere, Person(0.02, fear_of_hitting=0.4), games=12)
    page.goto(f"{site.url}/review")
    page.locator("[type=file]").set_input_files(
        {"name": "matches.zip", "mimeType": "application/zip", "buffer": archive}
    )
    page.locator("#imported").get_by_role("button", name="White").click()
    expect(page.locator("#imported")).to_contain_text("imported")
    finish_jobs(site.services)
    page.locator("#reviewed").get_by_role("link", name="Find my leaks").click()
    leak = page.locator("#leaks li").first
    expect(leak).to_contain_text("You hit too seldom, and it costs you")
    assert axe_violations(page) == []
    leak.get_by_role("button").click()
    expect(page.get_by_role("link", name="Hitting well")).to_be_visible()
    assert axe_violations(page) == []
    page.get_by_role("button", name="5 of your own positions").click()
    tallies = []
    for _ in range(10):
        tallies.append(page.locator("#tally").inner_text())
        BoardPage(page).answer_anyhow()
    assert tallies[4:6] == ["Your position 5", "Puzzle 1 of 5"]
    expect(page.locator("main")).to_contain_text("That round is done")
    page.get_by_role("link", name="your profile").click()
    expect(page.locator("#trainings")).to_contain_text("too soon to tell")
