import pytest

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
