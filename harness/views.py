"""These helpers check what a person can see of a page without scrolling or tapping."""

_IS_IN_VIEW = """(element) => {
    const box = element.getBoundingClientRect();
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
        if (getComputedStyle(outer).overflowY != "visible")
            frames.push(outer.getBoundingClientRect());
    }
    const isInside = (frame) => box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1
        && box.left >= frame.left - 1 && box.right <= frame.right + 1;
    const middle = box.x + box.width / 2;
    const isUncovered = (y) => element.contains(document.elementFromPoint(middle, y));
    const edges = [box.top + 3, box.bottom - 3];
    return box.height > 0 && frames.every(isInside) && edges.every(isUncovered);
}"""

_OUT_OF_REACH = """() => {
    const page = document.documentElement;
    const isPlaying = document.body.matches(".playing");
    const scrolls = (element) => element && element != document.body
        && (getComputedStyle(element).overflowY == "auto" || scrolls(element.parentElement));
    const isOff = (control) => {
        const box = control.getBoundingClientRect();
        const isBelow = isPlaying && box.bottom > innerHeight + 1 && !scrolls(control);
        const table = control.closest("table")?.parentElement;
        if (table && getComputedStyle(table).overflowX == "auto") return isBelow;
        return box.left < -1 || box.right > page.clientWidth + 1 || isBelow;
    };
    const kinds = "a, button, input, select, textarea, summary, label";
    const controls = [...document.querySelectorAll(kinds)]
        .filter((each) => each.checkVisibility({visibilityProperty: true}))
        .filter((each) => !each.closest("#typing:not(:focus-within)"));
    const faults = controls.filter(isOff).map((each) => each.outerHTML.slice(0, 80));
    return page.scrollWidth > page.clientWidth ? [...faults, "the page scrolls sideways"] : faults;
}"""

_CUT_SHORT = """() => {
    const kinds = "a, button, label, summary, h1, h2, h3, p, li, th, td, dt, dd, .places";
    const spills = (each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1;
    return [...document.querySelectorAll(kinds)]
        .filter((each) => each.checkVisibility({visibilityProperty: true}) && spills(each))
        .map((each) => each.textContent.trim().slice(0, 60))
        .filter(Boolean);
}"""


def is_in_view(locator):
    """Tell whether an element is whole on the screen, cut by nothing and covered by nothing."""
    return locator.evaluate(_IS_IN_VIEW)


def font_size(locator):
    return locator.evaluate("each => parseFloat(getComputedStyle(each).fontSize)")


def out_of_reach(page):
    """List the controls that are off the screen, where scrolling down would not find them."""
    return page.evaluate(_OUT_OF_REACH)


def cut_short(page):
    """List the texts that are wider than their boxes."""
    return page.evaluate(_CUT_SHORT)
