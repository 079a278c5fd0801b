import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import BAR, START
from tests.support.boards import board
from tests.support.browser import Table

# With 6-1 the 5 point can be made; 13/6 leaves the blot on 11 in range of two checkers.
BUILDER = board("24x2 13x4 11 8x3 6x5", "1 4 12x4 15 17x3 19x5")


def blunder(sit, **options):
    table = sit(BUILDER, "61", then=["32", "42"], **options)
    table.tap(13, 6)
    table.go_on()
    return table


def test_a_verdict_gives_the_cost_the_reason_and_both_boards(site, sit):
    site.choose(pause="never")
    table = blunder(sit)
    assert table.phase == "roll"
    expect(table.card).to_contain_text("Blunder")
    expect(table.card.locator(".cost")).to_contain_text("fewer games in 100")
    reason = table.card.locator(".reason", has_text="makes your 5 point")
    expect(reason.locator("b")).to_have_text("11/5 6/5")
    reason.hover()
    assert table.points(".glow.idea") == [5]
    table.press("Better play")
    assert (table.arrows(), table.checkers("white")[5]) == (["11/5", "6/5"], 2)
    table.press("Your play")
    assert (table.arrows("played"), table.checkers("white")[6]) == (["13/7", "7/6"], 6)
    table.press("Back to the game")
    assert table.phase == "roll"


def test_a_good_play_gets_only_a_mark(sit):
    table = sit(board("24x2 13x4 11 8x3 6x5", "1x2 12x5 17x3 19x5"), "61")
    table.tap(11, 5, 6, 5)
    table.go_on()
    expect(table.card.locator(".grade")).to_have_text("✓ Best")
    assert table.card.locator(".reason").count() == 0


def test_a_best_play_that_habit_would_miss_is_praised(sit):
    table = sit(BUILDER, "61")
    table.tap(11, 5, 6, 5)
    table.go_on()
    expect(table.card).to_contain_text("Well found!")
    expect(table.card.locator(".reason").first).to_contain_text("This play")


def test_try_again_has_the_same_dice_and_scores_the_first_attempt(sit):
    table = blunder(sit)
    assert table.phase == "paused"
    expect(table.card.locator(".nudge")).to_be_visible()
    assert "11/5" not in table.page.content()
    table.page.reload()
    table.wait_for("paused")
    table.press("Try again")
    table.wait_for("move")
    assert table.dice() == [6, 1]
    assert table.checkers("white") == {24: 2, 13: 4, 11: 1, 8: 3, 6: 5}
    table.tap(11, 5, 6, 5)
    assert table.go_on() == "roll"
    table.says("Black played 3-2")
    expect(table.card).to_contain_text("Best")
    mine = table.page.locator("#moves [data-side=white]")
    expect(mine).to_contain_text("11/5 6/5")
    expect(mine.locator(".sign")).to_have_attribute("aria-label", "blunder")


def test_the_answer_can_be_seen_and_the_game_played_on(sit):
    table = blunder(sit, mode="two_players")
    table.press("Answer")
    expect(table.card).to_contain_text("makes White's 5 point")
    assert (table.phase, table.arrows()) == ("paused", ["11/5", "6/5"])
    table.press("Play on")
    table.says("Black to roll")
    assert table.checkers("white")[6] == 6


def test_playing_on_explains_the_error_even_if_the_next_roll_is_automatic(site, sit):
    site.choose(auto_roll=True)
    table = blunder(sit, mode="two_players")
    table.page.route("**/advice", lambda asked: (table.wait_for("move"), asked.continue_()))
    table.press("Play on")
    expect(table.card).to_contain_text("makes White's 5 point")


def test_the_pause_can_be_answered_by_typing_and_a_copied_answer_is_not_praised(sit):
    table = blunder(sit)
    table.page.keyboard.type("t11/5 6/5\n")
    table.says("Type again for another try")
    table.page.get_by_label("Type a play").fill("answer")
    table.page.keyboard.press("Enter")
    expect(table.card).to_contain_text("makes your 5 point")
    table.page.keyboard.type("again\n")
    table.wait_for("move")
    table.tap(5)
    table.go_on()
    expect(table.card).to_contain_text("second try")
    expect(table.card).not_to_contain_text("Well found")


def test_show_me_plays_out_the_punishment_beside_two_grids(sit):
    table = blunder(sit)
    table.press("Answer")
    table.press("Show me")
    table.says("After your play, Black could roll")
    expect(table.page.locator("#board .arrow.played").first).to_be_attached()
    assert table.checkers("white")[BAR] == 1
    after_mine, after_best = table.card.locator(".grid").all()
    assert after_mine.locator("button").count() == after_best.locator("button").count() == 36
    assert after_mine.locator(".hits").count() > after_best.locator(".hits").count()
    after_best.get_by_text("66").click()
    table.says("After 11/5 6/5, Black could roll 6-6")


def test_the_hint_has_a_reason_and_answers_why_not(sit):
    table = sit(BUILDER, "61")
    table.press("Hint")
    expect(table.card.locator(".reason").first).to_contain_text("This play")
    other = table.card.locator(".others button").first
    name = other.inner_text()
    other.click()
    expect(table.card.locator(".advice h2")).to_contain_text(name)
    expect(table.card.locator(".reason").first).to_contain_text("11/5 6/5")
    table.card.get_by_text("Other plays and equities").click()
    assert table.card.locator(".ranking tbody tr").count() >= 4


def test_any_play_on_the_board_can_be_asked_about_and_is_not_paused_for(sit):
    table = sit(BUILDER, "61")
    table.tap(8, 2, 24, 23)
    table.press("Hint")
    expect(table.card.locator(".advice h2")).to_have_text("Blunder 24/23 8/2")
    assert table.go_on() == "roll"


def test_the_computers_play_can_be_asked_about(sit):
    table = sit(START, "42", then=["31"])
    table.tap(8, 4, 6, 4)
    table.go_on()
    table.press("Why did Black play that?")
    expect(table.card.locator(".advice h2")).to_contain_text("8/5 6/5")
    table.card.locator(".others button").first.click()
    expect(table.card).to_contain_text("makes Black's 5 point (your 20)")


def test_the_plan_shows_when_it_is_clear_and_links_to_its_idea(sit):
    assert not sit(START, "31").page.locator("#plan").is_visible()
    table = sit(board("24x2 13x3 8x2 7x2 6x2 5x2 4x2", "1x2 12x5 17x3 19x5"), "21")
    expect(table.page.locator("#plan")).to_contain_text("behind your wall of five points")
    table.page.get_by_role("link", name="Prime").click()
    expect(table.page.locator(":target")).to_have_text("1. Points")


@pytest.mark.parametrize("size", ["upright", "sideways"])
def test_a_long_verdict_turns_pages_and_never_scrolls(site, new_page, size):
    site.choose(pause="never")
    table = Table(new_page(size), site.game(BUILDER, "61", mode="two_players"))
    table.tap(13, 6)
    table.go_on()
    expect(table.card.locator(".cost")).to_be_visible()
    read, more = "", table.card.locator(".more")
    for _ in range(6):
        assert table.card.evaluate("card => card.scrollHeight <= card.clientHeight + 1")
        read += table.card.inner_text()
        if more.inner_text() == "Less":
            break
        more.tap()
    for words in ("makes White's 5 point", "tall stack", "Other plays"):
        assert read.count(words) == 1
    more.tap()
    expect(table.card.locator(".cost")).to_be_visible()
