"""Make the README's screenshot, from a real game in a real browser."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.workers import EngineWorkers
from harness.boards import BUILDER
from harness.browser import BoardPage, launch, new_context
from harness.site import serve

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.jpg"


def main() -> None:
    with (
        EngineWorkers(NeuralEvaluator, 1) as engine,
        TemporaryDirectory() as folder,
        serve(Path(folder), engine) as site,
        sync_playwright() as playwright,
    ):
        site.choose(detail="full")
        page = new_context(launch(playwright), reduced_motion="reduce").new_page()
        screen = BoardPage(page, site.game(BUILDER, "61"))
        screen.tap(13, 6)
        screen.go_on()
        screen.press("Answer")
        screen.card.locator(".reason").first.hover()
        page.screenshot(path=PICTURE, quality=88)


if __name__ == "__main__":
    main()
