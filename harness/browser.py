"""These helpers launch Chromium, and use a page with a board as a person would."""

import os
import random
import re
import shutil
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from goldpoint.rules.position import BAR, OFF

SIZES = {
    "desktop": (1280, 800),
    "upright": (390, 844),
    "sideways": (844, 390),
    "short": (390, 664),
    "small": (360, 640),
}

_AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"
_OFFLINE = ("background-networking", "component-update", "sync", "quic")
_HIDE = """isHidden => {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# The page's pauses are cut short, but not the ten seconds that it gives a request.
_HURRY = """{
    const wait = setTimeout;
    window.setTimeout = (action, ms) => wait(action, ms < 10000 ? ms / 40 : ms);
}"""
SPOT_OF = """([point, bar, off]) => {
    const board = document.querySelector("#board svg");
    const middle = (element) => {
        const box = element.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const all = (selector) => [...board.querySelectorAll(selector)];
    const number = (n) => middle(all(".number").find((text) => text.textContent == n));
    const [, centre] = middle(board);
    if (point == bar) return [(number(6)[0] + number(7)[0]) / 2, centre];
    const [x, y] = number(point || 1);
    if (point != off) return [x, y + (centre - y) * 0.15];
    return all(".tray").map(middle).find(([, at]) => at < centre == y < centre);
}"""


def launch(playwright):
    """Launch the browser that `python run.py test` names in the environment, or else Chromium."""
    path = os.environ.get("GOLDPOINT_BROWSER") or shutil.which("chromium")
    flags = [f"--disable-{feature}" for feature in _OFFLINE]
    return playwright.chromium.launch(executable_path=path, args=flags)


def new_context(browser, size="desktop", **options):
    width, height = SIZES[size]
    is_phone = size != "desktop"
    return browser.new_context(
        viewport={"width": width, "height": height},
        has_touch=is_phone,
        is_mobile=is_phone,
        **options,
    )


def axe_violations(page):
    page.evaluate(f"() => {{ if (!window.axe) {{ {_AXE.read_text()} }} }}")
    found = page.evaluate("axe.run().then((result) => result.violations)")
    return [(each["id"], [node["html"][:150] for node in each["nodes"]]) for each in found]


class BoardPage:
    """A `BoardPage` drives a game or an exercise.

    It finds points by their printed numbers, so every test checks those too.
    """

    def __init__(self, page, url=None, hurry=True):
        self.page = page
        self.status = page.locator("#status")
        self.primary = page.locator("#primary")
        self.card = page.locator("#card")
        self._tapped = None
        if hurry:
            page.add_init_script(_HURRY)
        if url:
            page.goto(url)
            self.settle()

    @property
    def phase(self):
        return self.page.locator("#game").get_attribute("data-phase")

    def settle(self):
        """Wait until it is a person's turn to act, and say what the page is waiting for."""
        busy = ", ".join(
            f"[data-phase={phase}]" for phase in ("sending", "judging", "thinking", "watching")
        )
        self.page.wait_for_selector(f"#game[data-phase]:not({busy})")
        return self.phase

    def wait_for(self, phase):
        expect(self.page.locator("#game")).to_have_attribute("data-phase", phase)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def open_menu(self):
        """Open the menu if there is one, since a phone keeps the site's links behind a button."""
        if self.page.locator("#menu").is_visible():
            self.press("Menu")

    def go_on(self):
        """Press the main button."""
        self.primary.click()
        return self.settle()

    def spot(self, point):
        return self.page.evaluate(SPOT_OF, [point, BAR, OFF])

    def tap(self, *points):
        is_touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        for point in points:
            if point == self._tapped:
                # Or it would be the second half of a double click.
                self.page.wait_for_timeout(270)
            self._tapped = point
            (self.page.touchscreen.tap if is_touch else self.page.mouse.click)(*self.spot(point))

    def drag(self, origin, target):
        mouse = self.page.mouse
        mouse.move(*self.spot(origin))
        mouse.down()
        mouse.move(*self.spot(target), steps=3)
        mouse.up()

    def points(self, selector):
        """List the points of the board's elements that match a selector, in order."""
        found = self.page.locator(f"#board {selector}")
        return sorted(found.evaluate_all("all => all.map(each => Number(each.dataset.point))"))

    def checkers(self, side):
        """Read a side's checkers as {point: count}, in its own numbers."""
        return dict(Counter(self.points(f".checker.{side}")))

    def dice(self):
        found = self.page.locator("#board .die")
        return found.evaluate_all("all => all.map(die => Number(die.dataset.value))")

    def hide(self, is_hidden=True):
        """Make the page believe that its tab is hidden, or shown again."""
        self.page.evaluate(_HIDE, is_hidden)

    def arrows(self, tone="advice"):
        found = self.page.locator(f"#board .arrow.{tone}")
        return sorted(found.evaluate_all("all => all.map(arrow => arrow.dataset.step)"))

    def says(self, words):
        expect(self.status).to_contain_text(re.compile(re.escape(words)))

    def make_a_step(self, chance):
        """Move any checker that is marked as movable, by taps or by a drag."""
        origin = chance.choice(self.points(".ring.movable"))
        self.tap(origin)
        target = max(self.points(".ring.target"))
        if chance.random() < 0.5 or self.page.evaluate("navigator.maxTouchPoints > 0"):
            self.tap(target)
        else:
            self.drag(origin, target)

    def finish_turn(self):
        while self.phase == "move":
            self.make_a_step(random.Random(0))
        if self.go_on() == "paused":
            self.press("Play on")
        return self.settle()

    def answer_anyhow(self):
        """Make some play in an exercise, and go on to the page that follows it."""
        self.wait_for("move")
        while self.phase == "move":
            self.make_a_step(random.Random(0))
        self.primary.click()
        expect(self.card.locator(".advice h2")).to_be_visible()
        with self.page.expect_navigation():
            self.primary.click()

    def play_to_the_end(self, chance):
        while (phase := self.settle()) != "over":
            if phase == "move":
                self.make_a_step(chance)
            elif phase == "paused":
                self.press("Play on")
            else:
                self.primary.click()
