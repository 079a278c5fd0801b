import pytest
from playwright.sync_api import expect, sync_playwright

from harness.browser import BoardPage, launch, new_context
from harness.site import hosting

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def host():
    with hosting() as running:
        yield running


@pytest.fixture
def site(request, host, place, engine):
    is_shared = request.node.get_closest_marker("shared") is not None
    with host.site(place, engine, is_shared) as running:
        yield running


@pytest.fixture
def ours(site):
    """How the address of every request must begin."""
    return site.url


@pytest.fixture
def new_page(browser, site, ours):
    """Opens pages. A script error, or a request to another site, fails the test."""
    contexts, faults = [], []

    def opened(size="desktop", **options):
        contexts.append(new_context(browser, size, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        page.on("request", lambda sent: sent.url.startswith(ours) or faults.append(sent.url))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def sit(page, site):
    """Sit down at a game made by `set_up`."""
    return lambda *arguments, **keywords: BoardPage(page, site.game(*arguments, **keywords))
