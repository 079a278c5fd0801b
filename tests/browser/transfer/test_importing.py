import pytest
from playwright.sync_api import expect

from harness.matches import SAMPLES, typed, zipped
from tests.services.review.test_reviews import MATCH


def choose(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_label("Choose files").set_input_files([file])


@pytest.mark.full
def test_a_zip_is_cancelled_then_imported_and_a_wrong_side_is_put_right(site, page):
    other = typed("31: 8/5 6/5", "Wins 1 point").replace(b"Ann", b"Cy ").replace(b"Bo", b"Ann")
    data = zipped({"a.mat": MATCH, "b.mat": other, "__MACOSX/._a.mat": "x"})
    page.goto(f"{site.url}/review")
    log = page.get_by_role("log")
    choose(page, "club.zip", data)
    log.get_by_role("button", name="Cancel").click()
    expect(log).to_contain_text("Nothing was imported.")
    choose(page, "club.zip", data)
    log.get_by_role("button", name="Ann").click()
    expect(log).to_contain_text("Two matches imported.")
    page.get_by_role("link", name="Show my matches").last.click()
    expect(page.locator(".past .who")).to_have_text(["Against Cy", "Against Bo"])

    page.get_by_text("More").last.click()
    page.get_by_role("link", name="Change the players").click()
    page.get_by_role("textbox", name="First player").fill("Anna")
    page.get_by_label("This is me: the second player").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".past .who")).to_have_text(["Against Cy", "Against Anna"])


@pytest.mark.full
def test_a_position_opens_on_the_analysis_board(site, page):
    page.goto(f"{site.url}/review")
    choose(page, "a.xgp", (SAMPLES / "xgp.xgp").read_bytes())
    for name, value in {"cube": "1", "length": "5", "white_score": "1", "black_score": "2"}.items():
        expect(page.locator(f"#terms [name={name}]")).to_have_value(value)
