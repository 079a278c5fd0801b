import random

import pytest
from playwright.sync_api import expect

from goldpoint.course.practice import practices
from goldpoint.rules.position import BAR, START
from harness.boards import board
from harness.browser import SIZES, BoardPage

pytestmark = pytest.mark.full

SET_UP = {24: 2, 13: 5, 8: 3, 6: 5}


def test_a_checker_shows_where_it_can_go_and_steps_can_be_undone(sit):
    screen = sit(board("13x2 8", "10 1x2"), "31")
    screen.tap(13)
    assert screen.points(".ring.target") == [9, 10, 12]
    screen.tap(10)
    assert screen.checkers("black")[BAR] == 1
    screen.drag(8, 7)
    assert screen.phase == "confirm"
    screen.press("Undo")
    screen.press("Undo")
    assert screen.checkers("white") == {0: 12, 8: 1, 13: 2}
    assert screen.checkers("black") == {0: 12, 15: 1, 24: 2}


def test_the_opening_throw_is_explained(sit):
    screen = sit(then=["44", "52"])
    screen.go_on()
    screen.says("After a tie, you threw 5 and Black 2, so you start")
    assert screen.dice() == [5, 2]


def test_with_two_players_the_numbers_follow_the_mover_and_the_checkers_stay(sit):
    screen = sit(START, "31", mode="two_players", then=["42"])
    whites_one = screen.spot(1)
    screen.tap(8, 5, 6, 5)
    places = "all => all.map(checker => checker.style.transform).sort()"
    before = screen.page.locator("#board .checker").evaluate_all(places)
    screen.go_on()
    assert screen.spot(24) == pytest.approx(whites_one, abs=1)
    assert screen.page.locator("#board .checker").evaluate_all(places) == before
    screen.go_on()
    screen.tap(8, 4, 6, 4)
    assert screen.checkers("black") == {24: 2, 13: 5, 8: 2, 6: 4, 4: 2}
    screen.go_on()
    assert screen.spot(1) == pytest.approx(whites_one, abs=1)


def test_against_the_computer_the_numbers_stay_and_its_play_can_be_pointed_at(sit):
    screen = sit(then=["13"])
    whites_one = screen.spot(1)
    screen.go_on()
    expect(screen.page.locator("#moves")).to_contain_text("in Black's numbers")
    screen.page.locator("#moves button", has_text="8/5 6/5").hover()
    screen.says("Black rolled 3-1 and played 8/5 6/5 (in Black's numbers)")
    assert screen.arrows("played") == ["6/5", "8/5"]
    assert screen.spot(1) == whites_one


def test_pips_follow_each_step(sit):
    screen = sit(START, "64")
    screen.tap(24, 18)
    expect(screen.page.locator(".player.white")).to_contain_text("161 pips 6 ahead")
    expect(screen.page.locator(".player.black .race")).to_have_text("167 pips")


def test_danger_badges_follow_each_step_and_open_the_rolls(sit):
    screen = sit(board("13x3 6x2", "1x2"), "61")
    badges, total = screen.page.locator("#board .badge"), screen.page.locator("#danger-total")
    screen.page.get_by_label("Show danger").check()
    expect(total).to_have_text("0/36")
    screen.tap(13, 7)
    expect(badges).to_have_text(["17"])
    screen.tap(13, 12)
    expect(badges).to_have_text(["17", "2", "3"])
    expect(total).to_have_text("18/36")
    badges.nth(1).click()
    expect(screen.page.locator("dialog[open] [data-point='13'] .roll")).to_have_text(
        ["3-3", "4-4", "6-6"]
    )
    screen.page.keyboard.press("Escape")
    screen.press("Undo")
    expect(badges).to_have_text(["17"])


def test_the_first_hint_is_the_book_play(sit):
    screen = sit(then=["43"])
    screen.go_on()
    screen.press("Hint")
    expect(screen.card).to_contain_text("book play. It splits the back checkers")
    assert screen.arrows() == ["13/10", "24/20"]
    screen.tap(24, 20)
    assert screen.arrows() == ["13/10"]


def test_later_hints_come_from_the_engine_even_with_the_coach_off(sit):
    screen = sit(practices()["hit"].position, "62")
    screen.page.get_by_label("Coach", exact=True).and_(screen.page.locator("input")).uncheck()
    screen.press("Hint")
    expect(screen.page.locator("#board .arrow.advice")).to_have_count(2)
    assert sorted(screen.arrows()) == ["13/11", "13/7"]
    screen.tap(24, 18, 6, 4)
    screen.go_on()
    expect(screen.page.locator("#moves [data-seq]")).to_have_count(2)
    assert screen.page.locator("#card .grade, #moves .sign").count() == 0


@pytest.mark.parametrize("name", ["bar", "hit", "home", "bearoff"])
def test_each_practice_position_starts_with_its_note_and_plays_on(sit, name):
    practice, screen = practices()[name], sit()
    screen.press("New game")
    screen.page.get_by_label("Start from").select_option(label=practice.title)
    screen.press("Start the game")
    screen.wait_for("roll")
    expect(screen.card).to_contain_text(practice.note)
    for side, counts in zip(("white", "black"), practice.position, strict=True):
        assert screen.checkers(side) == {point: n for point, n in enumerate(counts) if n}
    screen.go_on()
    while screen.phase == "move":
        screen.make_a_step(random.Random(0))
    screen.primary.click()
    expect(screen.page.locator("#moves [data-side=white]")).to_have_count(1)


def test_a_reload_in_mid_turn_keeps_the_dice_and_the_steps(site, sit):
    screen = sit(START, then=["52"])
    screen.go_on()
    screen.tap(13, 8)
    screen.page.goto(site.url)
    screen.wait_for("move")
    assert screen.dice() == [5, 2]
    assert screen.checkers("white") == {24: 2, 13: 4, 8: 4, 6: 5}
    screen.press("Undo")
    assert (screen.checkers("white"), screen.dice()) == (SET_UP, [5, 2])


@pytest.mark.parametrize("size", SIZES)
def test_nothing_scrolls_or_jumps_in_play(site, new_page, size):
    site.choose(danger=True)
    screen = BoardPage(new_page(size), site.game(then=["31", "64", "55"]))
    boxes = """() => [
        document.documentElement.scrollWidth - innerWidth,
        document.documentElement.scrollHeight - innerHeight,
        ...["#board", "#prompt", "#primary", "#card"].map((id) => {
            const box = document.querySelector(id).getBoundingClientRect();
            return [box.x, box.y, innerWidth - box.right, innerHeight - box.bottom];
        }),
    ]"""
    first = screen.page.evaluate(boxes)
    assert first[:2] == [0, 0]
    assert min(margin for box in first[2:] for margin in box) >= 0
    for act in (screen.go_on, lambda: screen.tap(13, 12), screen.finish_turn, screen.go_on):
        act()
        assert screen.page.evaluate(boxes) == first


def test_the_learn_page_draws_its_diagrams_and_starts_a_coached_game(site, page):
    site.choose(coach=False)
    page.goto(f"{site.url}/learn/rules")
    expect(page.locator(".diagram .checker")).to_have_count(30 * page.locator(".diagram").count())
    assert page.locator(".diagram").count() >= 8
    assert page.locator(".listing .roll").count() == 21
    page.get_by_role("button", name="Play with the coach").click()
    expect(page.locator("input[name=coach]")).to_be_checked()


def test_the_theme_is_remembered(site, page):
    page.goto(site.url)
    with page.expect_response("**/app/settings"):
        page.get_by_label("Switch between light and dark").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_diagram_has_its_homes_on_the_chosen_side(site, page):
    site.choose(home="left")
    page.goto(f"{site.url}/learn/rules")
    numbers = page.locator("[data-diagram]").first
    one, twelve = (numbers.get_by_text(each, exact=True) for each in ("1", "12"))
    assert one.bounding_box()["x"] < twelve.bounding_box()["x"]
