"""Draw the home-screen icons from icon.svg, in Chromium."""

import os
import shutil
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parent.parent / "src" / "goldpoint" / "web" / "static"
FELT = "#24523e"


class Icon(NamedTuple):
    name: str
    pixels: int
    background: str = "transparent"
    share: float = 1
    """The drawing takes this share of the width."""


# Phones cut the last two to a shape of their own, at worst a circle of 80% of the width.
ICONS = (
    Icon("192", 192),
    Icon("512", 512),
    Icon("maskable", 512, FELT, 0.66),
    Icon("apple-touch-icon", 180, FELT, 0.8),
)


def main() -> None:
    drawing = (STATIC / "icon.svg").read_text()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("GOLDPOINT_BROWSER") or shutil.which("chromium")
        )
        for icon in ICONS:
            page = browser.new_page(viewport={"width": icon.pixels, "height": icon.pixels})
            margin = icon.pixels * (1 - icon.share) / 2
            page.set_content(
                f'<body style="margin: {margin}px; background: {icon.background}">{drawing}'
            )
            page.screenshot(path=STATIC / "icons" / f"{icon.name}.png", omit_background=True)


if __name__ == "__main__":
    main()
