import pytest
from playwright.sync_api import expect

from goldpoint.course.lesson_files import lessons
from harness.browser import BoardPage

pytestmark = pytest.mark.full

_FITS = """(head) => {
    const [frame, title] = [head.getBoundingClientRect(), head.querySelector("h1")];
    const dots = [...head.querySelectorAll(".steps a")].map((dot) => dot.getBoundingClientRect());
    const isInside = (box) => box.top >= frame.top - 1 && box.bottom <= frame.bottom + 3
        && box.right <= frame.right + 1;
    return [title.getBoundingClientRect(), ...dots].every(isInside)
        && dots.every((dot) => dot.top == dots[0].top && dot.width >= 24)
        && title.scrollWidth <= title.clientWidth;
}"""


def test_every_lessons_title_and_dots_are_whole_in_a_phones_header(site, new_page):
    page = new_page("small")
    for lesson in lessons().values():
        BoardPage(page, f"{site.url}/course/{lesson.name}", hurry=False)
        for width, height in ((360, 640), (390, 664), (844, 390)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator(".lesson-head").evaluate(_FITS), (lesson.name, width)


@pytest.mark.parametrize("width", [360, 390])
def test_the_word_crawford_cuts_no_pip_count_short(site, new_page, width):
    page = new_page("short")
    page.set_viewport_size({"width": width, "height": 664})
    page.goto(f"{site.url}/question?position=XGID=-b----E-C---eE---c-e----B-:0:0:1:31:10:2:1:11:10")
    expect(page.locator("#score .crawford")).to_be_visible()
    is_cut = "all => all.map(each => each.scrollWidth > each.clientWidth)"
    assert page.locator("#score .race").evaluate_all(is_cut) == [False, False]
