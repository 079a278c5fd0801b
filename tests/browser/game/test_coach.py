import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import BAR, START
from harness.boards import BUILDER, board
from harness.browser import BoardPage
from harness.views import is_in_view


def blunder(sit, **options):
    screen = sit(BUILDER, "61", then=["32", "42"], **options)
    screen.tap(13, 6)
    screen.go_on()
    return screen


def test_a_verdict_gives_the_cost_the_reason_and_both_boards(site, sit):
    site.choose(pause="never")
    screen = blunder(sit)
    assert screen.phase == "roll"
    expect(screen.card).to_contain_text("Blunder")
    expect(screen.card.locator(".cost")).to_contain_text("fewer games in 100")
    reason = screen.card.locator(".reason", has_text="makes your 5 point").first
    expect(reason.locator("b")).to_have_text("11/5 6/5")
    reason.hover()
    assert screen.points(".glow.idea") == [5]
    screen.press("Better play")
    assert (screen.arrows(), screen.checkers("white")[5]) == (["11/5", "6/5"], 2)
    screen.press("Your play")
    assert (screen.arrows("played"), screen.checkers("white")[6]) == (["13/7", "7/6"], 6)
    screen.press("Back to the game")
    assert screen.phase == "roll"


@pytest.mark.full
def test_the_move_list_keeps_the_rows_that_a_turn_leaves_alone(site, sit):
    site.choose(pause="never")
    screen = blunder(sit)
    plays = screen.page.locator("#moves [data-side=white]")
    expect(plays).to_have_count(1)
    expect(screen.card).to_contain_text("Blunder")
    first = plays.first.element_handle()
    screen.press("Roll")
    screen.tap(13, 9, 13, 11)
    screen.go_on()
    expect(plays).to_have_count(2)
    assert first.evaluate("play => play.isConnected")


def test_a_play_that_anyone_would_find_gets_only_a_mark(sit):
    screen = sit(board("24x2 13x5 8x3 6x5", "5 12x5 17x3 19x6"), "31")
    screen.tap(8, 5, 6, 5)
    screen.go_on()
    expect(screen.card.locator(".grade")).to_have_text("✓ Best")
    assert screen.card.locator(".reason").count() == 0


def test_a_best_play_that_habit_would_miss_is_praised(sit):
    screen = sit(BUILDER, "61")
    screen.tap(11, 5, 6, 5)
    screen.go_on()
    expect(screen.card).to_contain_text("Well found!")
    expect(screen.card.locator(".reason").first).to_contain_text(
        "your play makes your 5 point", ignore_case=True
    )
    expect(screen.card.locator(".maxim").first).to_contain_text("Make your 5 point")


def test_try_again_has_the_same_dice_and_scores_the_first_attempt(sit):
    screen = blunder(sit)
    assert screen.phase == "paused"
    expect(screen.card.locator(".nudge")).to_be_visible()
    assert "11/5" not in screen.page.content()
    screen.page.reload()
    screen.wait_for("paused")
    screen.press("Try again")
    screen.wait_for("move")
    assert screen.dice() == [6, 1]
    assert screen.checkers("white") == {24: 2, 13: 4, 11: 1, 8: 3, 6: 5}
    screen.tap(11, 5, 6, 5)
    assert screen.go_on() == "roll"
    screen.says("Black played 3-2")
    expect(screen.card).to_contain_text("Best")
    mine = screen.page.locator("#moves [data-side=white]")
    expect(mine).to_contain_text(["13/6 ?? 1st try", "11/5 6/5 2nd try"])
    expect(mine.locator(".sign")).to_have_attribute("aria-label", "blunder")


def test_the_answer_can_be_seen_and_the_game_played_on(sit):
    screen = blunder(sit, mode="two_players")
    screen.press("Answer")
    expect(screen.card).to_contain_text("makes White's 5 point")
    assert (screen.phase, screen.arrows()) == ("paused", ["11/5", "6/5"])
    screen.press("Play on")
    screen.says("Black to roll")
    assert screen.checkers("white")[6] == 6


def test_playing_on_explains_the_error_even_if_the_next_roll_is_automatic(site, sit):
    site.choose(auto_roll=True)
    screen = blunder(sit, mode="two_players")
    screen.page.route("**/advice", lambda asked: (screen.wait_for("move"), asked.continue_()))
    screen.press("Play on")
    expect(screen.card).to_contain_text("makes White's 5 point")


def test_the_pause_can_be_answered_by_typing_and_a_copied_answer_is_not_praised(sit):
    screen = blunder(sit)
    screen.page.keyboard.type("t11/5 6/5\n")
    screen.says("Type again for another try")
    screen.page.get_by_label("Type a play").fill("answer")
    screen.page.keyboard.press("Enter")
    expect(screen.card).to_contain_text("makes your 5 point")
    screen.page.keyboard.type("again\n")
    screen.wait_for("move")
    screen.tap(5)
    screen.go_on()
    expect(screen.card).to_contain_text("second try")
    expect(screen.card).not_to_contain_text("Well found")


def test_show_me_plays_out_the_punishment_beside_two_grids(sit):
    screen = blunder(sit)
    screen.press("Answer")
    screen.press("Show me")
    screen.says("After your play, Black could roll")
    expect(screen.page.locator("#board .arrow.played").first).to_be_attached()
    assert screen.checkers("white")[BAR] == 1
    after_mine, after_best = screen.card.locator(".grid").all()
    assert after_mine.locator("button").count() == after_best.locator("button").count() == 36
    assert after_mine.locator(".hits").count() > after_best.locator(".hits").count()
    after_best.get_by_text("66").click()
    screen.says("After 11/5 6/5, Black could roll 6-6")


def test_switching_the_coach_off_and_on_in_a_pause_brings_the_verdict(sit):
    screen = blunder(sit)
    switch = screen.page.get_by_role("switch", name="Coach")
    switch.click()
    screen.says("Black played 3-2")
    switch.click()
    expect(screen.card).to_contain_text("makes your 5 point")
    assert (screen.phase, screen.card.locator(".nudge").count()) == ("roll", 0)


def test_a_pause_can_be_left_for_an_earlier_move_and_come_back_to(sit):
    screen = sit(START, "31", mode="two_players", then=["31"])
    screen.tap(5)
    screen.go_on()
    screen.go_on()
    screen.tap(6, 2)
    assert screen.go_on() == "paused"
    screen.page.locator("#moves [data-side=white]").click()
    expect(screen.card.locator(".advice h2")).to_contain_text("8/5 6/5")
    screen.press("Back to the game")
    expect(screen.card.locator(".nudge")).to_be_visible()
    screen.press("Try again")
    screen.wait_for("move")


def test_with_two_players_a_reload_after_playing_on_brings_the_verdict(sit):
    screen = blunder(sit, mode="two_players")
    screen.press("Play on")
    screen.says("Black to roll")
    screen.page.reload()
    expect(screen.card).to_contain_text("makes White's 5 point")
    assert (screen.phase, screen.card.locator(".nudge").count()) == ("roll", 0)


def test_the_hint_has_a_reason_and_answers_why_not(sit):
    screen = sit(BUILDER, "61")
    screen.press("Hint")
    expect(screen.card.locator(".reason").first).to_contain_text(
        "this play makes your 5 point", ignore_case=True
    )
    other = screen.card.locator(".others button").first
    name = other.inner_text()
    other.click()
    expect(screen.card.locator(".advice h2")).to_contain_text(name)
    expect(screen.card.locator(".reason").first).to_contain_text("11/5 6/5")
    others = screen.card.get_by_text("Other plays and equities")
    if not others.is_visible():
        screen.press("More")
    others.click()
    assert screen.card.locator(".ranking tbody tr").count() >= 4
    expect(screen.card.locator(".ranking tbody tr").nth(3)).to_be_in_viewport()


def test_any_play_on_the_board_can_be_asked_about_and_is_not_paused_for(sit):
    screen = sit(BUILDER, "61")
    screen.tap(8, 2, 24, 23)
    screen.press("Hint")
    expect(screen.card.locator(".advice h2")).to_have_text("Blunder 24/23 8/2")
    assert screen.go_on() == "roll"


def test_the_computers_play_can_be_asked_about(sit):
    screen = sit(START, "42", then=["31"])
    screen.tap(8, 4, 6, 4)
    screen.go_on()
    screen.press("Why did Black play that?")
    expect(screen.card.locator(".advice h2")).to_contain_text("8/5 6/5")
    screen.card.locator(".others button").first.click()
    expect(screen.card).to_contain_text("makes Black's 5 point (your 20)")


def test_the_plan_shows_when_it_is_clear_and_links_to_its_idea(sit):
    assert not sit(START, "31").page.locator("#plan").is_visible()
    screen = sit(board("24x2 13x3 8x2 7x2 6x2 5x2 4x2", "1x2 12x3 17x3 18x2 19x3 20x2"), "21")
    expect(screen.page.locator("#plan")).to_contain_text("five points faces a wall of four")
    screen.page.locator("#plan").get_by_role("link", name="Prime").click()
    expect(screen.page.locator(":target")).to_have_text("Prime")


@pytest.mark.parametrize("size", ["small", "sideways"])
def test_a_long_verdict_turns_pages_and_never_scrolls(site, new_page, size):
    site.choose(pause="never")
    screen = BoardPage(new_page(size), site.game(BUILDER, "61", mode="two_players"))
    screen.tap(13, 6)
    screen.go_on()
    expect(screen.card.locator(".maxim").first).to_be_visible()
    read, more = "", screen.card.locator(".more")
    for _ in range(6):
        assert screen.card.evaluate("card => card.scrollHeight <= card.clientHeight + 1")
        assert [is_in_view(each) for each in screen.card.locator(".switch").all()] == [True] * 2
        read += screen.card.inner_text()
        if more.inner_text() == "Less":
            break
        more.tap()
    for words in ("makes White's 5 point", "Make your 5 point", "fewer games", "Other plays"):
        assert read.count(words) == 1
    more.tap()
    expect(screen.card.locator(".maxim").first).to_be_visible()


def test_a_card_says_when_its_board_is_no_longer_the_one_shown(sit):
    screen = blunder(sit)
    earlier = screen.card.locator(".earlier")
    screen.press("Answer")
    expect(screen.card.locator(".reason").first).to_be_visible()
    expect(earlier).to_be_hidden()
    screen.press("Play on")
    expect(earlier).to_be_visible()
    screen.press("Better play")
    expect(earlier).to_be_hidden()
