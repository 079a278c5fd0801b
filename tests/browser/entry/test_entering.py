import random

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import BAR, OFF, START, Side
from harness.boards import board
from harness.browser import BoardPage

SET_UP = {24: 2, 13: 5, 8: 3, 6: 5}
CLOSED = "19x2 20x2 21x2 22x2 23x2 24x2 10x3"


def turns(site, screen):
    return site.record(screen.page.url).turns


@pytest.mark.full
def test_a_whole_game_by_touch_on_a_phone(site, new_page):
    screen = BoardPage(new_page("upright"), site.game(level=1))
    screen.play_to_the_end(random.Random(3))
    expect(screen.page.locator("#result")).to_be_visible()
    assert len(turns(site, screen)) > 20


@pytest.mark.parametrize("size", ["upright", "sideways"])
@pytest.mark.full
def test_a_finger_drags_a_checker_and_not_the_page(site, new_page, size):
    screen = BoardPage(new_page(size), site.game(START, "52"))
    touchscreen = screen.page.context.new_cdp_session(screen.page)
    (x, y), (to_x, to_y) = screen.spot(13), screen.spot(8)
    for part in range(9):
        finger = {"x": x + (to_x - x) * part / 8, "y": y + (to_y - y) * part / 8}
        touch = {"type": "touchMove" if part else "touchStart", "touchPoints": [finger]}
        touchscreen.send("Input.dispatchTouchEvent", touch)
    touchscreen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.says("A 2 left to play")
    assert screen.checkers("white")[8] == 4
    assert screen.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_one_tap_plays_the_left_die_and_the_dice_can_be_swapped(site, sit):
    site.choose(one_tap=True)
    screen = sit(START, "43")
    screen.tap(13)
    assert screen.checkers("white")[9] == 1
    screen.press("Undo")
    screen.page.locator("#board .die").first.click()
    assert screen.dice() == [3, 4]
    screen.tap(13)
    screen.drag(24, 20)
    assert screen.checkers("white") == {24: 1, 20: 1, 13: 4, 10: 1, 8: 3, 6: 5}
    assert screen.phase == "confirm"


@pytest.mark.parametrize(("roll", "point", "phase"), [("31", 5, "confirm"), ("44", 9, "move")])
def test_tapping_an_empty_point_makes_it(sit, roll, point, phase):
    screen = sit(START, roll)
    screen.tap(point)
    assert (screen.checkers("white")[point], screen.phase) == (2, phase)
    screen.press("Undo the whole turn")
    assert screen.checkers("white") == SET_UP


def test_a_drag_over_both_dice_asks_the_way_only_if_a_hit_is_at_stake(sit):
    screen = sit(board("13x2 8x2", "10 1x2"), "31")
    screen.drag(8, 4)
    assert screen.phase == "confirm"
    screen.press("Undo the whole turn")
    screen.drag(13, 9)
    screen.says("10 (a hit) or 12")
    screen.tap(10)
    assert (screen.checkers("white")[9], screen.checkers("black")[BAR]) == (1, 1)


@pytest.mark.parametrize("one_tap", [False, True])
@pytest.mark.full
def test_double_clicks_do_what_one_click_does(site, page, one_tap):
    site.choose(one_tap=one_tap, coach=False)
    screen = BoardPage(page, site.game(START, then=["44", "21", "65"]), hurry=False)
    screen.primary.dblclick()
    screen.wait_for("move")
    for point in (13, 24, 8, 6) if one_tap else (13, 9, 24, 20, 8, 4, 6, 2):
        page.mouse.dblclick(*screen.spot(point))
    expected = {24: 1, 20: 1, 13: 4, 9: 1, 8: 2, 6: 4, 4: 1, 2: 1}
    assert screen.checkers("white") == expected
    screen.primary.dblclick()
    screen.wait_for("roll")
    mine, _ = turns(site, screen)
    assert {point: n for point, n in enumerate(mine.play.result.own) if n} == expected


def test_clicks_during_animations_lose_and_misplace_nothing(site, page):
    site.choose(speed="slow", coach=False)
    screen = BoardPage(page, site.game(START, "31", then=["66"]), hurry=False)
    screen.tap(8, 5, 6, 5)
    assert page.evaluate("document.getAnimations().length") > 0
    screen.primary.click()
    screen.wait_for("watching")
    screen.primary.click(force=True)
    screen.tap(13)
    assert screen.phase == "roll"
    mine, theirs = turns(site, screen)
    assert screen.checkers("white") == {24: 2, 13: 5, 8: 2, 6: 4, 5: 2}
    assert screen.checkers("black") == {p: n for p, n in enumerate(theirs.play.result.own) if n}
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
    spots = "all => all.map(each => Math.round(each.getBoundingClientRect().x / 8))"
    five = page.locator("#board .checker.white[data-point='5']").evaluate_all(spots)
    assert (len(set(five)), mine.side) == (1, Side.WHITE)


@pytest.mark.full
def test_the_computer_is_easy_to_follow_and_to_look_back_at(site, page):
    site.choose(coach=False)
    screen = BoardPage(page, site.game(START, "42", then=["31", "65"]), hurry=False)
    screen.tap(4)
    page.evaluate("""() => {
        window.seen = new Set();
        const count = (selector) => document.querySelectorAll(`#board ${selector}`).length;
        const made = () => count(".checker.black[data-point='5']");
        const dice = () => count(".die.black");
        new MutationObserver(() => seen.add(`${dice()} dice, ${made()} moved`))
            .observe(document.querySelector("#board"), {subtree: true, childList: true});
    }""")
    screen.go_on()
    assert page.evaluate("[...seen]")[-3:] == [f"2 dice, {n} moved" for n in range(3)]
    screen.press("Replay")
    assert (screen.phase, 5 in screen.checkers("black")) == ("watching", False)
    screen.settle()
    screen.go_on()
    assert screen.arrows("trace") == ["6/5", "8/5"]
    screen.press("Earlier turn")
    screen.press("Earlier turn")
    screen.says("You rolled 4-2")
    assert screen.checkers("black") == SET_UP
    screen.press("Later turn")
    screen.press("Later turn")
    assert (screen.phase, screen.dice(), len(turns(site, screen))) == ("move", [6, 5], 2)


def test_settings_are_remembered(sit):
    screen = sit(START, "31")
    page, usual = screen.page, screen.spot(1)
    screen.press("Settings")
    page.get_by_label("Home boards").select_option("left")
    page.get_by_label("Theme").select_option("dark")
    with page.expect_response(lambda reply: '"sound":false' in (reply.request.post_data or "")):
        page.get_by_label("Sound").uncheck()
    page.reload()
    screen.settle()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    assert screen.spot(1)[0] < screen.spot(12)[0] < usual[0] + 100
    screen.drag(8, 5)
    assert screen.checkers("white")[5] == 1


def test_automatic_roll_and_bear_off_finish_a_race(site, sit):
    site.choose(auto_roll=True, auto_bear_off=True)
    screen = sit(board("6x2 5x2 3", "19x5 20x5"))
    screen.wait_for("over")
    assert screen.checkers("white") == {OFF: 15}


@pytest.mark.full
def test_a_forced_move_is_played_only_if_that_was_asked_for(site, sit):
    forced = board("13", "1x2 12x2")
    assert sit(forced, "61", mode="two_players").phase == "move"
    site.choose(auto_forced=True)
    screen = sit(forced, "61", mode="two_players")
    screen.says("Black to roll")
    assert screen.checkers("white")[6] == 1


def test_the_rolls_of_a_closed_out_player_can_be_skipped(site, sit):
    site.choose(skip_closed_out=True)
    screen = sit(board("bar 6x14", CLOSED))
    screen.wait_for("roll")
    assert len(turns(site, screen)) >= 4
    assert screen.checkers("white")[BAR] == 1


@pytest.mark.parametrize(("settings", "notes"), [({}, True), ({"sound": False}, False)])
@pytest.mark.full
def test_sound_is_made_in_code_and_can_be_muted(site, page, settings, notes):
    site.choose(**settings)
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++;")
    page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    BoardPage(page, site.game(START, "31")).tap(8, 5)
    assert bool(page.evaluate("notes")) == notes


@pytest.mark.parametrize(("speed", "motion"), [("off", "no-preference"), ("normal", "reduce")])
@pytest.mark.full
def test_nothing_glides_when_motion_is_unwanted(site, new_page, speed, motion):
    site.choose(speed=speed)
    screen = BoardPage(new_page(reduced_motion=motion), site.game(START, then=["31"]))
    screen.go_on()
    screen.tap(5)
    assert (
        screen.page.evaluate("document.querySelector('#board').getAnimations({subtree: true})")
        == []
    )
    assert screen.checkers("white")[5] == 2


@pytest.mark.full
def test_own_dice_are_entered_for_both_sides(sit):
    screen = sit()
    screen.press("New game")
    screen.page.get_by_label("Roll my own dice").check()
    screen.page.locator("#new-game").get_by_text("Minerva").click()
    screen.press("Start the game")

    def enter(first, second):
        screen.press(f"A die of {first}")
        screen.press(f"A die of {second}")
        screen.press(f"Use {first}-{second}")
        screen.settle()

    enter(2, 2)
    screen.says("A tie.")
    enter(4, 2)
    screen.tap(4)
    screen.go_on()
    screen.says("Enter Black's two dice")
    enter(1, 3)
    screen.says("Enter your two dice")
    assert screen.checkers("black")[5] == 2


def test_a_move_before_own_dice_are_entered_leaves_the_way_to_enter_them(sit):
    screen = sit(START, own_dice=True)
    screen.tap(13)
    screen.says("Roll the dice first")
    screen.press("A die of 3")
    screen.press("A die of 1")
    assert screen.go_on() == "move"


def test_the_mark_of_the_last_play_leaves_a_high_stack_s_count_readable(sit):
    screen = sit(START, "65", mode="two_players", then=["31"])
    screen.tap(24, 13)
    screen.go_on()
    screen.go_on()
    # Both are measured at once, since news may draw the board again at any moment.
    count, dot = screen.page.evaluate(
        "parts => parts.map(part => document.querySelector(part).getBoundingClientRect().toJSON())",
        ["#board .count", "#board .trace .head"],
    )
    assert dot["x"] >= count["x"] + count["width"]
