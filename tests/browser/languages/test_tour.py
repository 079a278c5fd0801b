"""Every page, in a pseudo-language that shows stray English, and on a small phone in the others."""

import pytest

from goldpoint.words.sources import language_codes
from harness import pseudo, tour
from harness.views import cut_short, is_in_view, out_of_reach

pytestmark = pytest.mark.full

# All that is seen or heard, but for code and for what is marked as being in another language.
WORDS = """() => {
    const page = document.documentElement.cloneNode(true);
    page.querySelectorAll("script, style, code, kbd, pre, [lang]").forEach((each) => each.remove());
    const names = ["alt", "aria-label", "placeholder", "title"];
    const labels = [...page.querySelectorAll("*")]
        .flatMap((each) => names.map((name) => each.getAttribute(name)));
    const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) labels.push(walker.currentNode.textContent);
    return labels.join(" ").replaceAll(/<[^>]*>/g, " ");
}"""
TOURS = [
    "newcomers_pages",
    "regulars_pages",
    "the_course",
    "a_coached_game",
    pytest.param("a_beginners_game", marks=pytest.mark.beginner),
    "many_errors",
    "other_games",
    pytest.param("a_shared_site", marks=pytest.mark.shared),
]


@pytest.fixture(params=TOURS)
def stops(request, site, new_page, new_place, engine):
    """Take one of the tours, on a small phone whose browser asks for a language."""

    def taken(code):
        page = new_page("small", locale=code, reduced_motion="reduce")
        if request.param == "a_shared_site":
            return tour.a_shared_site(page, new_page("small", locale=code), site)
        if request.param == "regulars_pages":
            return tour.regulars_pages(page, site, new_place(), engine)
        return getattr(tour, request.param)(page, site)

    return taken


def test_no_word_is_outside_the_catalogue(stops, monkeypatch):
    pseudo.offer_pseudo_language(monkeypatch)
    found = {
        name: set(pseudo.untranslated(page.evaluate(WORDS))) for name, page in stops(pseudo.CODE)
    }
    assert found
    assert [f"{name}: {words}" for name, words in found.items() if words] == []


def layout_faults(page):
    reasons = page.locator(
        "body:not(:has(dialog[open], #menu[aria-expanded=true])) #card .reason:visible"
    )
    is_hidden = reasons.count() and not is_in_view(reasons.first)
    return (
        out_of_reach(page) + cut_short(page) + (["the reason is out of view"] if is_hidden else [])
    )


@pytest.mark.parametrize("code", language_codes()[1:])
def test_nothing_overflows_and_the_reason_stays_in_view(stops, code):
    found = [(name, layout_faults(page)) for name, page in stops(code)]
    assert found
    assert [(name, faults) for name, faults in found if faults] == []
