import random

import pytest
from playwright.sync_api import expect

from goldpoint.course.practice import practices
from goldpoint.rules.position import BAR, START
from tests.support.boards import board
from tests.support.browser import SIZES, Table

SET_UP = {24: 2, 13: 5, 8: 3, 6: 5}


def test_a_checker_shows_where_it_can_go_and_steps_can_be_undone(sit):
    table = sit(board("13x2 8", "10 1x2"), "31")
    table.tap(13)
    assert table.points(".ring.target") == [9, 10, 12]
    table.tap(10)
    assert table.checkers("black")[BAR] == 1
    table.drag(8, 7)
    assert table.phase == "confirm"
    table.press("Undo")
    table.press("Undo")
    assert table.checkers("white") == {0: 12, 8: 1, 13: 2}
    assert table.checkers("black") == {0: 12, 15: 1, 24: 2}


def test_the_opening_throw_is_explained(sit):
    table = sit(then=["44", "52"])
    table.go_on()
    table.says("After a tie, you threw 5 and Black 2, so you start")
    assert table.dice() == [5, 2]


def test_with_two_players_the_numbers_follow_the_mover_and_the_checkers_stay(sit):
    table = sit(START, "31", mode="two_players", then=["42"])
    whites_one = table.spot(1)
    table.tap(8, 5, 6, 5)
    places = "all => all.map(checker => checker.style.transform).sort()"
    before = table.page.locator("#board .checker").evaluate_all(places)
    table.go_on()
    assert table.spot(24) == pytest.approx(whites_one, abs=1)
    assert table.page.locator("#board .checker").evaluate_all(places) == before
    table.go_on()
    table.tap(8, 4, 6, 4)
    assert table.checkers("black") == {24: 2, 13: 5, 8: 2, 6: 4, 4: 2}
    table.go_on()
    assert table.spot(1) == pytest.approx(whites_one, abs=1)


def test_against_the_computer_the_numbers_stay_and_its_play_can_be_pointed_at(sit):
    table = sit(then=["13"])
    whites_one = table.spot(1)
    table.go_on()
    expect(table.page.locator("#moves")).to_contain_text("in Black's numbers")
    table.page.locator("#moves button", has_text="8/5 6/5").hover()
    table.says("Black rolled 3-1 and played 8/5 6/5 (in Black's numbers)")
    assert table.arrows("played") == ["6/5", "8/5"]
    assert table.spot(1) == whites_one


def test_pips_follow_each_step(sit):
    table = sit(START, "64")
    table.tap(24, 18)
    expect(table.page.locator(".player.white")).to_contain_text("161 pips 6 ahead")
    expect(table.page.locator(".player.black .race")).to_have_text("167 pips")


def test_danger_badges_follow_each_step_and_open_the_rolls(sit):
    table = sit(board("13x3 6x2", "1x2"), "61")
    badges, total = table.page.locator("#board .badge"), table.page.locator("#danger-total")
    table.page.get_by_label("Show danger").check()
    expect(total).to_have_text("0/36")
    table.tap(13, 7)
    expect(badges).to_have_text(["17"])
    table.tap(13, 12)
    expect(badges).to_have_text(["17", "2", "3"])
    expect(total).to_have_text("18/36")
    badges.nth(1).click()
    expect(table.page.locator("dialog[open] [data-point='13'] .roll")).to_have_text(
        ["3-3", "4-4", "6-6"]
    )
    table.page.keyboard.press("Escape")
    table.press("Undo")
    expect(badges).to_have_text(["17"])


def test_the_first_hint_is_the_book_play(sit):
    table = sit(then=["43"])
    table.go_on()
    table.press("Hint")
    expect(table.card).to_contain_text("book play. It splits the back checkers")
    assert table.arrows() == ["13/10", "24/20"]
    table.tap(24, 20)
    assert table.arrows() == ["13/10"]


def test_later_hints_come_from_the_engine_even_with_the_coach_off(sit):
    table = sit(practices()["hit"].position, "61")
    table.page.get_by_label("Coach", exact=True).and_(table.page.locator("input")).uncheck()
    table.press("Hint")
    expect(table.page.locator("#board .arrow.advice")).to_have_count(2)
    assert table.arrows() == ["13/7", "8/7"]
    table.tap(24, 18, 6, 5)
    table.go_on()
    expect(table.page.locator("#moves [data-seq]")).to_have_count(2)
    assert table.page.locator("#card .grade, #moves .sign").count() == 0


@pytest.mark.parametrize("name", ["bar", "hit", "home", "bearoff"])
def test_each_practice_position_starts_with_its_note_and_plays_on(sit, name):
    practice, table = practices()[name], sit()
    table.press("New game")
    table.page.get_by_label("Start from").select_option(label=practice.title)
    table.press("Start the game")
    table.wait_for("roll")
    expect(table.card).to_contain_text(practice.note)
    for side, counts in zip(("white", "black"), practice.position, strict=True):
        assert table.checkers(side) == {point: n for point, n in enumerate(counts) if n}
    table.go_on()
    while table.phase == "move":
        table.make_a_step(random.Random(0))
    table.primary.click()
    expect(table.page.locator("#moves [data-side=white]")).to_have_count(1)


def test_a_reload_in_mid_turn_keeps_the_dice_and_the_steps(site, sit):
    table = sit(START, then=["52"])
    table.go_on()
    table.tap(13, 8)
    table.page.goto(site.url)
    table.wait_for("move")
    assert table.dice() == [5, 2]
    assert table.checkers("white") == {24: 2, 13: 4, 8: 4, 6: 5}
    table.press("Undo")
    assert (table.checkers("white"), table.dice()) == (SET_UP, [5, 2])


@pytest.mark.parametrize("size", SIZES)
def test_nothing_scrolls_or_jumps_in_play(site, new_page, size):
    site.choose(danger=True)
    table = Table(new_page(size), site.game(then=["31", "64", "55"]))
    boxes = """() => [
        document.documentElement.scrollWidth - innerWidth,
        document.documentElement.scrollHeight - innerHeight,
        ...["#board", "#prompt", "#primary", "#card"].map((id) => {
            const box = document.querySelector(id).getBoundingClientRect();
            return [box.x, box.y, innerWidth - box.right, innerHeight - box.bottom];
        }),
    ]"""
    first = table.page.evaluate(boxes)
    assert first[:2] == [0, 0]
    assert min(margin for box in first[2:] for margin in box) >= 0
    for act in (table.go_on, lambda: table.tap(13, 12), table.finish_turn, table.go_on):
        act()
        assert table.page.evaluate(boxes) == first


def test_the_learn_page_draws_its_diagrams_and_starts_a_coached_game(site, page):
    site.choose(coach=False)
    page.goto(f"{site.url}/learn")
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
