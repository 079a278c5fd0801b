"""This benchmark measures the game page's weight, requests and wait for a verdict, in Chromium."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Request, sync_playwright

from harness.browser import BoardPage, launch, new_context
from harness.processes import new_client, serving
from tools.benchmark.figures import Figure, p95, under

_TURNS = 100
_THOUGHT_MS = 1000
# It stops the clock once the frame that holds the new card has been painted. It gives null if no
# card comes or goes, as when one forced play follows another.
_TIME_THE_VERDICT = """() => {
    let pressed;
    document.addEventListener("click", (event) => (pressed = event.timeStamp), {
        once: true,
        capture: true,
    });
    window.verdictWait = new Promise((resolve) => {
        setTimeout(() => resolve(null), 10000);
        const painted = () => setTimeout(() => resolve(performance.now() - pressed));
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            requestAnimationFrame(painted);
        });
        watcher.observe(document.querySelector("#card .advice"), { childList: true });
    });
}"""


def measure() -> Iterator[Figure]:
    with (
        TemporaryDirectory() as folder,
        serving(Path(folder)) as server,
        new_client(server.url) as client,
        sync_playwright() as playwright,
    ):
        client.post("/app/settings", json={"speed": "fast", "detail": "full"})
        page = new_context(launch(playwright)).new_page()
        requests: list[Request] = []
        page.on("request", lambda request: requests.append(request))
        with page.expect_response("**/news?*"):
            screen = BoardPage(page, str(client.post("/games").url), hurry=False)
        sizes = [request.sizes() for request in requests if "/news?" not in request.url]
        weight = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)
        yield under("First load of the game page", weight / 1000, 150, "KB", "headers included")

        chance, waits, sent, cardless = Random(0), list[float](), 0, 0
        while len(waits) < _TURNS:
            phase = screen.settle()
            if phase == "move":
                page.wait_for_timeout(_THOUGHT_MS)
                before = len(requests)
                _fumble_and_play(screen, chance)
                sent += sum(map(_is_caused_by_the_player, requests[before:]))
                if (wait := _confirm(page)) is None:
                    cardless += 1
                else:
                    waits.append(wait)
            elif phase == "paused":
                screen.press("Play on")
            elif phase == "over":
                page.goto(str(client.post("/games").url))
            else:
                screen.primary.click()
        detail = f"median {median(waits):.0f}, over {_TURNS} turns; {cardless} more had no card"
        yield under("Done to the verdict on screen, p95", p95(waits), 150, "ms", detail)
        yield Figure("Requests to pick up, be refused and undo", str(sent), "none", not sent)


def _is_caused_by_the_player(request: Request) -> bool:
    # The browser fetches the tab's icon whenever it likes, and the stream is renewed by the clock.
    return not request.url.endswith("icon.svg") and "/news?" not in request.url


def _fumble_and_play(screen: BoardPage, chance: Random) -> None:
    empty = set(range(1, 25)) - set(screen.checkers("white"))
    screen.drag(max(screen.points(".ring.movable")), max(empty))
    screen.page.keyboard.press("Escape")
    if screen.phase == "move":
        screen.make_a_step(chance)
    screen.press("Undo the whole turn")
    while screen.phase == "move":
        screen.make_a_step(chance)


def _confirm(page: Page) -> float | None:
    page.evaluate(_TIME_THE_VERDICT)
    button = page.locator("#primary").bounding_box()
    assert button
    page.mouse.click(button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)
    # Playwright's own work would compete for the cores.
    time.sleep(0.3)
    wait: float | None = page.evaluate("window.verdictWait")
    return wait
