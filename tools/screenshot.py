"""Makes the README's screenshot, from a real game in a real browser."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from goldpoint.engine.workers import EngineWorkers
from goldpoint.rules.position import START
from tests.support.browser import Table, launch, new_context
from tests.support.site import serve

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.jpg"


def main() -> None:
    with (
        EngineWorkers(1) as engine,
        TemporaryDirectory() as folder,
        serve(Path(folder), engine) as site,
        sync_playwright() as playwright,
    ):
        page = new_context(launch(playwright), reduced_motion="reduce").new_page()
        table = Table(page, site.game(START, "61", then=["32", "42"]))
        table.tap(13, 6)
        table.go_on()
        table.go_on()
        table.tap(8)
        page.screenshot(path=PICTURE, quality=88)


if __name__ == "__main__":
    main()
