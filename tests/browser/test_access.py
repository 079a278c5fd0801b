import random

import pytest
from playwright.sync_api import expect

from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import BAR, OFF, START
from harness.boards import BUILDER, board
from harness.browser import BoardPage, axe_violations

pytestmark = pytest.mark.full


def record(site, screen):
    return site.record(screen.page.url)


def heard(screen):
    return screen.page.get_by_role("log")


def test_a_whole_game_by_keys_alone(site, sit):
    screen, chance = sit(level=1, then=["52", "31"]), random.Random(4)
    keys = screen.page.keyboard
    while (phase := screen.settle()) != "over":
        if phase == "move":
            for key in ("ArrowRight", "Enter", chance.choice(("ArrowLeft", "ArrowRight")), "Enter"):
                keys.press(key)
        else:
            keys.press("r" if phase in ("opening", "roll") else "d")
    expect(heard(screen)).to_contain_text("so the game is worth")
    assert len(record(site, screen).turns) > 20


def test_keys_enter_from_the_bar_and_bear_off(sit):
    screen = sit(board("bar 2", "20x2"), "66", mode="two_players")
    for key in ("ArrowRight", "Enter", "ArrowLeft"):
        screen.page.keyboard.press(key)
    expect(heard(screen)).to_contain_text("The bar, with 1.")
    screen.page.keyboard.press("Enter")
    expect(heard(screen)).to_contain_text("Moved the bar to 19; 19 to 13; 13 to 7; 7 to 1.")
    screen.page.keyboard.press("Shift+U")
    assert screen.checkers("white")[BAR] == 1

    screen = sit(board("2 1", "20x2"), "21")
    for key in ("ArrowRight", "Enter", "ArrowRight", "Enter", "Enter", "Enter", "d"):
        screen.page.keyboard.press(key)
    screen.wait_for("over")
    assert screen.checkers("white") == {OFF: 15}


def test_a_whole_game_by_typing(site, sit):
    screen, chance = sit(level=1, then=["61"]), random.Random(5)
    screen.page.keyboard.press("t")
    typed = []
    while (phase := screen.settle()) != "over":
        if phase == "move":
            game = record(site, screen).game
            typed.append(chance.choice(legal_plays(game.position, game.roll)))
            screen.page.keyboard.type(f"{format_play(typed[-1].steps)}\n")
            screen.wait_for("confirm")
        screen.page.keyboard.press("Enter")
    made = [turn.play for turn in record(site, screen).turns if turn.side == "white"]
    assert [play.result for play in made if play.steps] == [play.result for play in typed]


def test_a_typed_play_that_is_refused_says_why_and_stays_to_be_corrected(sit):
    screen = sit(START, "53")
    screen.page.keyboard.type("t24/19 13/10\n")
    expect(heard(screen)).to_contain_text("the 19 point is blocked")
    expect(screen.page.get_by_label("Type a play")).to_have_value("24/19 13/10")
    screen.page.keyboard.type("<b>\n")
    screen.says('"<b>" is not a move')


def test_the_position_rolls_moves_and_verdicts_are_spoken(site, sit):
    site.choose(pause="never")
    screen = sit(START, then=["31", "42"])
    expect(screen.page.get_by_label("The position")).to_contain_text(
        "White has 2 on 24, 5 on 13, 3 on 8, 5 on 6; 167 pips. Black has 2 on 1, 5 on 12,"
    )
    screen.go_on()
    expect(heard(screen)).to_contain_text("You rolled 3-1")
    screen.tap(24, 20)
    screen.go_on()
    expect(heard(screen)).to_contain_text("Blunder 24/20. 8/5 6/5 makes your 5 point")
    expect(heard(screen)).to_contain_text("Black rolled 4-2 and moved")
    screen.page.keyboard.press("?")
    expect(screen.page.get_by_role("dialog", name="Keys")).to_be_visible()


@pytest.mark.parametrize("size", ["desktop", "upright"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(site, new_page, theme, size):
    page, violations = new_page(size, color_scheme=theme, reduced_motion="reduce"), []

    def audit(name):
        violations.extend((name, *found) for found in axe_violations(page))

    for path in (
        "/",
        "/learn/rules",
        "/docs",
        "/games/none",
        "/learn",
        "/course/ready",
        "/mistakes",
    ):
        page.goto(site.url + path)
        audit(path)

    for path, answer in (("count-shots", "[data-choice]"), ("points", "#primary")):
        screen = BoardPage(page, f"{site.url}/course/{path}")
        audit(path)
        if path == "points":
            screen.tap(24, 20)
        page.locator(answer).first.click()
        expect(page.locator(".grade")).to_be_visible()
        audit(f"{path}, answered")

    site.choose(danger=True)
    screen = BoardPage(page, site.game(BUILDER, "61", then=["32"]))
    screen.tap(12)
    audit("a refusal")
    for name in ("new-game", "settings", "keys", "danger-dialog", "resign-dialog"):
        page.locator(f"[data-opens={name}]").dispatch_event("click")
        audit(name)
        page.keyboard.press("Escape")
    screen.tap(13, 6)
    screen.go_on()
    audit("a nudge")
    for button, shows in (("Answer", ".reason"), ("Show me", ".grid"), ("Play on", "#last-play")):
        screen.press(button)
        expect(page.locator(shows).first).to_be_visible()
        audit(button)
    screen.go_on()
    screen.press("Hint")
    expect(page.locator("#card .hint")).to_be_visible()
    others = page.get_by_text("Other plays and equities")
    if not others.is_visible():
        screen.press("More")
    others.click()
    audit("a hint")
    page.locator("[data-tab=moves]").dispatch_event("click")
    audit("the moves")
    screen.open_menu()
    audit("the menu")
    screen.press("Resign")
    page.locator("dialog .confirm").click()
    screen.wait_for("over")
    audit("the result")
    page.get_by_role("link", name="Check the dice").click()
    page.get_by_text("Every throw", exact=True).click()
    audit("the dice")
    screen = BoardPage(page, site.game(board("3 2", "24"), stakes="match", mode="two_players"))
    screen.press("Double")
    screen.press("Double to 2")
    screen.wait_for("doubled")
    screen.press("Hint")
    expect(page.locator(".score-note").first).to_be_visible()
    audit("a double")
    BoardPage(page, site.game(own_dice=True, mode="two_players"))
    audit("own dice")
    page.goto(f"{site.url}/review")
    audit("my games")
    page.locator(".past").get_by_role("link", name="Review").click()
    expect(page.locator(".plot")).to_be_visible()
    audit("a review")
    page.goto(f"{site.url}/analysis?roll=31")
    page.locator("#advice > details > summary").last.click()
    audit("the analysis board")
    assert violations == []
