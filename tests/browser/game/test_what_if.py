from playwright.sync_api import expect

from harness.boards import board

# With 5-2 the loose hit 11/4* is right, until Black has a fifth home point.
LAST_CHECKER = board("22x2 17x2 13 12 11 6x2 5x2 3x2 2x2", "4 19x4 21x3 23x2 24x5")


def test_what_if_marks_the_checkers_that_came_and_went_and_shows_both_plays(site, sit):
    site.choose(pause="never")
    screen = sit(LAST_CHECKER, "52", then=["32", "42"])
    screen.tap(17, 12, 13, 11)
    screen.go_on()
    screen.press("What if?")
    expect(screen.card).to_contain_text("home were stronger, with five points made")
    assert screen.points(".ring.idea:not(.gone)") == [5, 5]
    assert screen.points(".ring.gone") == [6, 6]
    screen.press("Your play")
    assert (screen.arrows("played"), screen.checkers("black")[5]) == (["13/11", "17/12"], 2)
    screen.card.locator(".flip").get_by_role("button", name="11/4*").click()
    assert screen.checkers("black")[5] == 2
    assert screen.arrows("played") == []
