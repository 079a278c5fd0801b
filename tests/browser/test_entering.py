import random

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import BAR, OFF, START, Side
from goldpoint.services.people.learners import PERSONAL
from tests.support.boards import board
from tests.support.browser import Table

SET_UP = {24: 2, 13: 5, 8: 3, 6: 5}
CLOSED = "19x2 20x2 21x2 22x2 23x2 24x2 10x3"


def turns(site, table):
    return site.services.games.table(PERSONAL, table.page.url.rsplit("/", 1)[1]).record.turns


def test_a_whole_game_by_touch_on_a_phone(site, new_page):
    table = Table(new_page("upright"), site.game(level=1))
    table.play_to_the_end(random.Random(3))
    expect(table.page.locator("#result")).to_be_visible()
    assert len(turns(site, table)) > 20


@pytest.mark.parametrize("size", ["upright", "sideways"])
def test_a_finger_drags_a_checker_and_not_the_page(site, new_page, size):
    table = Table(new_page(size), site.game(START, "52"))
    screen = table.page.context.new_cdp_session(table.page)
    (x, y), (to_x, to_y) = table.spot(13), table.spot(8)
    for part in range(9):
        finger = {"x": x + (to_x - x) * part / 8, "y": y + (to_y - y) * part / 8}
        touch = {"type": "touchMove" if part else "touchStart", "touchPoints": [finger]}
        screen.send("Input.dispatchTouchEvent", touch)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.says("A 2 left to play")
    assert table.checkers("white")[8] == 4
    assert table.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_one_tap_plays_the_left_die_and_the_dice_can_be_swapped(site, sit):
    site.choose(one_tap=True)
    table = sit(START, "43")
    table.tap(13)
    assert table.checkers("white")[9] == 1
    table.press("Undo")
    table.page.locator("#board .die").first.click()
    assert table.dice() == [3, 4]
    table.tap(13)
    table.drag(24, 20)
    assert table.checkers("white") == {24: 1, 20: 1, 13: 4, 10: 1, 8: 3, 6: 5}
    assert table.phase == "confirm"


@pytest.mark.parametrize(("roll", "point", "phase"), [("31", 5, "confirm"), ("44", 9, "move")])
def test_tapping_an_empty_point_makes_it(sit, roll, point, phase):
    table = sit(START, roll)
    table.tap(point)
    assert (table.checkers("white")[point], table.phase) == (2, phase)
    table.press("Undo the whole turn")
    assert table.checkers("white") == SET_UP


def test_a_drag_over_both_dice_asks_the_way_only_if_a_hit_is_at_stake(sit):
    table = sit(board("13x2 8x2", "10 1x2"), "31")
    table.drag(8, 4)
    assert table.phase == "confirm"
    table.press("Undo the whole turn")
    table.drag(13, 9)
    table.says("10 (a hit) or 12")
    table.tap(10)
    assert (table.checkers("white")[9], table.checkers("black")[BAR]) == (1, 1)


@pytest.mark.parametrize("one_tap", [False, True])
def test_double_clicks_do_what_one_click_does(site, page, one_tap):
    site.choose(one_tap=one_tap, coach=False)
    table = Table(page, site.game(START, then=["44", "21", "65"]), hurry=False)
    table.primary.dblclick()
    table.wait_for("move")
    for point in (13, 24, 8, 6) if one_tap else (13, 9, 24, 20, 8, 4, 6, 2):
        page.mouse.dblclick(*table.spot(point))
    expected = {24: 1, 20: 1, 13: 4, 9: 1, 8: 2, 6: 4, 4: 1, 2: 1}
    assert table.checkers("white") == expected
    table.primary.dblclick()
    table.wait_for("roll")
    mine, _ = turns(site, table)
    assert {point: n for point, n in enumerate(mine.play.result.own) if n} == expected


def test_clicks_during_animations_lose_and_misplace_nothing(site, page):
    site.choose(speed="slow", coach=False)
    table = Table(page, site.game(START, "31", then=["66"]), hurry=False)
    table.tap(8, 5, 6, 5)
    assert page.evaluate("document.getAnimations().length") > 0
    table.primary.click()
    table.wait_for("watching")
    table.primary.click(force=True)
    table.tap(13)
    assert table.phase == "roll"
    mine, theirs = turns(site, table)
    assert table.checkers("white") == {24: 2, 13: 5, 8: 2, 6: 4, 5: 2}
    assert table.checkers("black") == {p: n for p, n in enumerate(theirs.play.result.own) if n}
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    spots = "all => all.map(each => Math.round(each.getBoundingClientRect().x / 8))"
    five = page.locator("#board .checker.white[data-point='5']").evaluate_all(spots)
    assert (len(set(five)), mine.side) == (1, Side.WHITE)


def test_the_computer_is_easy_to_follow_and_to_look_back_at(site, page):
    site.choose(coach=False)
    table = Table(page, site.game(START, "42", then=["31", "65"]), hurry=False)
    table.tap(4)
    page.evaluate("""() => {
        window.seen = new Set();
        const count = (selector) => document.querySelectorAll(`#board ${selector}`).length;
        const made = () => count(".checker.black[data-point='5']");
        const dice = () => count(".die.black");
        new MutationObserver(() => seen.add(`${dice()} dice, ${made()} moved`))
            .observe(document.querySelector("#board"), {subtree: true, childList: true});
    }""")
    table.go_on()
    assert page.evaluate("[...seen]")[-3:] == [f"2 dice, {n} moved" for n in range(3)]
    table.press("Replay")
    assert (table.phase, 5 in table.checkers("black")) == ("watching", False)
    table.settle()
    table.go_on()
    assert table.arrows("trace") == ["6/5", "8/5"]
    table.press("Earlier turn")
    table.press("Earlier turn")
    table.says("You rolled 4-2")
    assert table.checkers("black") == SET_UP
    table.press("Later turn")
    table.press("Later turn")
    assert (table.phase, table.dice(), len(turns(site, table))) == ("move", [6, 5], 2)


def test_settings_are_remembered(sit):
    table = sit(START, "31")
    page, usual = table.page, table.spot(1)
    table.press("Settings")
    page.get_by_label("White's home board").select_option("left")
    page.get_by_label("Theme").select_option("dark")
    with page.expect_response(lambda reply: '"sound":false' in (reply.request.post_data or "")):
        page.get_by_label("Sound").uncheck()
    page.reload()
    table.settle()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    assert table.spot(1)[0] < table.spot(12)[0] < usual[0] + 100
    table.drag(8, 5)
    assert table.checkers("white")[5] == 1


def test_automatic_roll_and_bear_off_finish_a_race(site, sit):
    site.choose(auto_roll=True, auto_bear_off=True)
    table = sit(board("6x2 5x2 3", "19x5 20x5"))
    table.wait_for("over")
    assert table.checkers("white") == {OFF: 15}


def test_a_forced_move_is_played_only_if_that_was_asked_for(site, sit):
    forced = board("13", "1x2 12x2")
    assert sit(forced, "61", mode="two_players").phase == "move"
    site.choose(auto_forced=True)
    table = sit(forced, "61", mode="two_players")
    table.says("Black to roll")
    assert table.checkers("white")[6] == 1


def test_the_rolls_of_a_closed_out_player_can_be_skipped(site, sit):
    site.choose(skip_closed_out=True)
    table = sit(board("bar 6x14", CLOSED))
    table.wait_for("roll")
    assert len(turns(site, table)) >= 4
    assert table.checkers("white")[BAR] == 1


@pytest.mark.parametrize(("settings", "notes"), [({}, True), ({"sound": False}, False)])
def test_sound_is_made_in_code_and_can_be_muted(site, page, settings, notes):
    site.choose(**settings)
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++;")
    page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    Table(page, site.game(START, "31")).tap(8, 5)
    assert bool(page.evaluate("notes")) == notes


@pytest.mark.parametrize(("speed", "motion"), [("off", "no-preference"), ("normal", "reduce")])
def test_nothing_glides_when_motion_is_unwanted(site, new_page, speed, motion):
    site.choose(speed=speed)
    table = Table(new_page(reduced_motion=motion), site.game(START, then=["31"]))
    table.go_on()
    table.tap(5)
    assert (
        table.page.evaluate("document.querySelector('#board').getAnimations({subtree: true})") == []
    )
    assert table.checkers("white")[5] == 2


def test_own_dice_are_entered_for_both_sides(sit):
    table = sit()
    table.press("New game")
    table.page.get_by_label("Roll my own dice").check()
    table.page.get_by_label("Its strength").select_option("5")
    table.press("Start the game")

    def enter(first, second):
        table.press(f"A die of {first}")
        table.press(f"A die of {second}")
        table.press(f"Use {first}-{second}")
        table.settle()

    enter(2, 2)
    table.says("A tie.")
    enter(4, 2)
    table.tap(4)
    table.go_on()
    table.says("Enter Black's two dice")
    enter(1, 3)
    table.says("Enter your two dice")
    assert table.checkers("black")[5] == 2


def test_a_move_before_own_dice_are_entered_leaves_the_way_to_enter_them(sit):
    table = sit(START, own_dice=True)
    table.tap(13)
    table.says("Roll the dice first")
    table.press("A die of 3")
    table.press("A die of 1")
    assert table.go_on() == "move"
