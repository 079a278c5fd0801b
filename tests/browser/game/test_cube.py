import random

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.boards import board
from tests.coach.test_cube_reasons import NO_THREATS

pytestmark = pytest.mark.full

LAST_ROLL = board("5 2", "24")


def test_a_match_is_played_to_its_end(site, sit):
    site.choose(speed="off", auto_bear_off=True)
    screen, chance = sit(), random.Random(6)
    page = screen.page
    screen.press("New game")
    page.get_by_label("Stakes").select_option("match")
    page.get_by_label("First to").select_option("3")
    with page.expect_navigation():
        screen.press("Start the game")
    games = 0
    while True:
        screen.wait_for("opening")
        screen.play_to_the_end(chance)
        games += 1
        if screen.primary.inner_text() == "New match":
            break
        with page.expect_navigation():
            screen.press("Next game")
    expect(page.locator("#result h2")).to_contain_text("the match")
    assert max(map(int, page.locator(".tally").all_inner_texts())) >= 3
    assert games <= 5


def test_a_double_needs_a_second_press_elsewhere_and_is_graded(sit):
    screen = sit(START, stakes="unlimited")
    screen.page.get_by_role("button", name="Double", exact=True).dblclick()
    assert screen.phase == "doubling"
    screen.press("Cancel")
    assert screen.phase == "roll"
    screen.press("Double")
    screen.press("Double to 2")
    screen.says("Black takes: the game is worth 2.")
    expect(screen.page.locator("#board .cube")).to_have_attribute("data-owner", "black")
    expect(screen.card).to_contain_text("It was better to roll without doubling.")
    expect(screen.page.locator("#moves")).to_contain_text("Takes")
    screen.press("Double")
    screen.says("It is not your cube")


def test_automatic_roll_waits_for_a_chance_to_double_and_a_miss_is_graded(site, sit):
    site.choose(auto_roll=True)
    assert sit(START, at=Stakes(Cube(2, Side.BLACK))).phase == "move"
    screen = sit(LAST_ROLL, stakes="unlimited")
    assert screen.phase == "roll"
    screen.go_on()
    expect(screen.card).to_contain_text("It was better to double.")
    expect(screen.card).to_contain_text("19 of your 36 rolls end the game at once")


def test_the_computers_double_can_be_asked_about_and_passed(sit):
    screen = sit(LAST_ROLL, turn=Side.BLACK, stakes="unlimited")
    screen.says("Black doubles.")
    screen.page.reload()
    screen.wait_for("doubled")
    screen.press("Hint")
    expect(screen.card).to_contain_text("17 of Black's 36 rolls fail to finish")
    screen.press("Pass")
    expect(screen.page.locator("#result")).to_contain_text("You passed the double")
    expect(screen.card).to_contain_text("It was better to take.")


def test_what_if_shows_the_twin_board_with_its_change_marked(sit):
    screen = sit(board(*NO_THREATS), stakes="unlimited")
    before = screen.checkers("white")
    screen.press("Hint")
    screen.press("What if?")
    expect(screen.card).to_contain_text("With one more home point for you")
    screen.says("This is the changed board.")
    assert screen.checkers("white")[4] == 2
    assert 4 in screen.points(".glow.idea")
    screen.card.get_by_role("button", name="Back").click()
    screen.wait_for("roll")
    assert screen.checkers("white") == before


def test_with_two_players_the_verdict_on_a_double_waits_for_its_answer(sit):
    screen = sit(LAST_ROLL, stakes="unlimited", mode="two_players")
    screen.press("Double")
    screen.press("Double to 2")
    screen.says("Black: take")
    assert screen.card.locator(".grade").count() == 0
    screen.press("Take")
    expect(screen.page.locator("#moves .sign")).to_have_count(2)


def test_with_own_dice_the_computer_decides_on_the_cube_before_its_roll_is_entered(sit):
    sit(LAST_ROLL, turn=Side.BLACK, stakes="unlimited", own_dice=True).says("Black doubles.")
    sit(START, turn=Side.BLACK, stakes="unlimited", own_dice=True).says("Enter Black's two dice")


@pytest.mark.parametrize("own_dice", [False, True])
def test_the_crawford_game_is_announced_and_marked_throughout(sit, own_dice):
    screen = sit(at=Stakes(Cube(), 7, 1, 6, crawford=True), own_dice=own_dice, then=["31"])
    screen.says("Crawford game")
    expect(screen.card).to_contain_text("nobody may double")
    screen.page.keyboard.type("31r" if own_dice else "r")
    screen.wait_for("move")
    expect(screen.page.locator(".won")).to_have_text(["Crawford 6/7", "score 1/7"])


def test_a_match_won_with_points_to_spare_says_so(sit):
    screen = sit(board("2", "19x15"), "21", at=Stakes(Cube(2, Side.WHITE), 3, 1, 0))
    screen.tap(2, 0)
    assert screen.go_on() == "over"
    expect(screen.page.locator(".won")).to_have_text(["score 0/3", "score 5, wins"])


def test_the_crawford_game_refuses_a_double_and_resigning_offers_each_level(sit):
    screen = sit(board("13x15", "24x3"), at=Stakes(Cube(), 7, 6, 1, crawford=True))
    screen.page.keyboard.press("x")
    screen.says("Crawford game")
    screen.press("Resign")
    expect(screen.page.get_by_label("A single game: 1 point")).to_be_disabled()
    screen.page.get_by_label("A backgammon: 3 points").check()
    screen.page.locator("dialog .confirm").click()
    expect(screen.page.locator(".player.black .won")).to_contain_text("4/7")


def test_a_double_marks_the_side_that_must_answer(sit):
    screen = sit(START, mode="two_players", stakes="unlimited")
    marked = screen.page.locator(".player.to-move")
    expect(marked).to_contain_text("White")
    screen.press("Double")
    assert screen.go_on() == "doubled"
    expect(marked).to_contain_text("Black")


def test_a_mistake_from_the_crawford_game_is_asked_again_with_the_mark(site, sit):
    site.choose(pause="never")
    screen = sit(START, "31", at=Stakes(Cube(), 7, 6, 1, crawford=True))
    page = screen.page
    screen.tap(24, 20)
    screen.go_on()
    screen.press("Resign")
    page.locator("dialog .confirm").click()
    page.get_by_role("link", name="Review this game").click()
    page.get_by_role("link", name="3-1 to play").click()
    expect(page.locator(".won")).to_have_text(["score 1/7", "Crawford 6/7"])
