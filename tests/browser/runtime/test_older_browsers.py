"""Chromium, with what older browsers lack taken away."""

import re
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import START
from harness.browser import BoardPage

pytestmark = pytest.mark.full

TAKE_AWAY = """
    delete AbortSignal.any;
    delete AbortSignal.timeout;
    delete Array.prototype.toReversed;
    delete HTMLElement.prototype.popover;
"""
# Each came after one of the versions that the README names.
TOO_NEW = re.compile(
    r"light-dark\(|@container|@scope|^\s*&|@media[^{]*[<>]|\dr?lh\b"
    r"|AbortSignal\.|\.to(Reversed|Sorted|Spliced)\(|\.groupBy\(|withResolvers|\(\?<[=!]",
    re.MULTILINE,
)


def lack_selector(page, feature):
    def rewrite(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace(feature, ":none"))

    page.route("**/site.css", rewrite)


def test_no_script_or_style_needs_a_newer_browser_than_is_promised():
    static = Path(str(files("goldpoint.web"))) / "static"
    sources = [*static.rglob("*.css"), *static.rglob("*.js")]
    assert len(sources) > 50
    assert [path.name for path in sources if TOO_NEW.search(path.read_text("utf-8"))] == []


def test_a_turn_is_played_without_the_newest_functions(site, page):
    page.add_init_script(TAKE_AWAY)
    screen = BoardPage(page, site.game(START, "31"))
    page.locator("#board .die").first.click()
    assert screen.dice() == [1, 3]
    screen.tap(5)
    assert screen.go_on() == "roll"
    expect(page.locator("#too-old")).to_be_hidden()


def test_a_term_is_explained_without_popovers(site, page):
    page.add_init_script(TAKE_AWAY)
    lack_selector(page, ":popover-open")
    BoardPage(page, f"{site.url}/course/hitting/stay-safe")
    page.evaluate(
        "document.querySelectorAll('[popover]').forEach((p) => p.removeAttribute('popover'))"
    )
    shown = page.locator(".meaning:visible")
    expect(shown).to_have_count(0)
    page.get_by_role("button", name="blots").click()
    expect(shown).to_contain_text("A lone checker on a point")
    page.keyboard.press("Escape")
    expect(shown).to_have_count(0)


def test_a_browser_that_is_too_old_is_told_the_versions_in_the_readme(site, page):
    lack_selector(page, ":has(a)")
    page.goto(site.url)
    versions = "Firefox 121, Safari 15.4, Chrome 108 or Edge 108"
    expect(page.get_by_role("alert")).to_contain_text(versions)
    assert versions in (Path(__file__).parents[3] / "README.md").read_text("utf-8")


def test_the_dark_theme_is_the_same_whether_chosen_or_the_devices(site, new_page):
    colours = """() => {
        const style = getComputedStyle(document.documentElement);
        const names = [...document.styleSheets[0].cssRules[0].style];
        return names.map((name) => style.getPropertyValue(name));
    }"""
    seen = {}
    for theme, device in (("system", "dark"), ("dark", "light"), ("light", "dark")):
        site.choose(theme=theme)
        page = new_page(color_scheme=device)
        page.goto(f"{site.url}/course/ready")
        seen[theme] = page.evaluate(colours)
    assert seen["system"] == seen["dark"] != seen["light"]
