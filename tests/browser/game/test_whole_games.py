import random

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import OFF, Side
from harness.boards import board
from harness.browser import BoardPage


def stored(site, page):
    return site.record(page.url)


def check_the_result(site, screen):
    record = stored(site, screen.page)
    result = record.game.result
    assert not result.resigned
    assert screen.checkers(result.winner) == {OFF: 15}
    expect(screen.page.locator(f"#result .tally.{result.winner}")).to_have_text(str(result.points))
    expect(screen.page.locator("#moves [data-seq]")).to_have_count(len(record.turns))


def test_a_first_visit_leads_to_a_whole_game_against_the_computer(site, page):
    screen = BoardPage(page)
    page.goto(site.url)
    expect(page.get_by_role("link", name="I'm new: teach me")).to_have_attribute(
        "href", "/course/direction"
    )
    screen.press("Play now")
    screen.wait_for("opening")
    screen.play_to_the_end(random.Random(1))
    check_the_result(site, screen)


@pytest.mark.full
def test_a_long_games_list_stays_whole_though_only_its_end_is_sent(site, sit):
    site.choose(coach_white=False, coach_black=False)
    screen = sit(mode="two_players")
    screen.wait_for("opening")
    listed = screen.page.locator("#moves [data-seq]")
    chance = random.Random(3)
    while len(stored(site, screen.page).turns) < 14:
        if screen.settle() == "move":
            screen.make_a_step(chance)
        else:
            screen.go_on()
    seqs = [str(turn.seq) for turn in stored(site, screen.page).turns]
    expect(listed).to_have_count(len(seqs))
    assert [each.get_attribute("data-seq") for each in listed.all()] == seqs
    listed.first.click()
    expect(listed.first).to_have_attribute("aria-pressed", "true")


@pytest.mark.full
def test_two_players_play_a_whole_game_and_then_another(site, sit):
    site.choose(coach_black=False)
    screen = sit()
    screen.press("New game")
    screen.page.get_by_label("A friend, on this screen").check()
    with screen.page.expect_navigation():
        screen.press("Start the game")
    screen.wait_for("opening")
    signs = {side: screen.page.locator(f"#moves [data-side={side}] .sign") for side in Side}
    while signs[Side.WHITE].count() <= 5:
        screen.go_on()
        screen.finish_turn()
    assert signs[Side.BLACK].count() == 0
    screen.play_to_the_end(random.Random(2))
    check_the_result(site, screen)
    result = stored(site, screen.page).game.result
    expect(signs[Side.BLACK].nth(5)).to_be_attached()

    screen.press("Play again")
    screen.wait_for("opening")
    expect(screen.page.locator(f".player.{result.winner} .points")).to_have_text(str(result.points))
    assert screen.checkers("white") == {24: 2, 13: 5, 8: 3, 6: 5}


@pytest.mark.parametrize(
    ("loser", "headline", "points"),
    [
        ("19x14", "You win", 1),
        ("19x14 7", "You win a gammon", 2),
        ("19x14 6", "You win a backgammon", 3),
        ("19x14 bar", "You win a backgammon", 3),
    ],
)
@pytest.mark.full
def test_scoring(sit, loser, headline, points):
    screen = sit(board("2", loser), "21")
    screen.drag(2, OFF)
    assert screen.go_on() == "over"
    expect(screen.page.locator("#result h2")).to_have_text(headline)
    expect(screen.page.locator(".player.white .points")).to_have_text(str(points))
    expect(screen.page.locator(".player.black .points")).to_have_text("0")


def test_the_computer_scores_too(sit):
    screen = sit(board("1", "18x15"), turn=Side.BLACK)
    screen.wait_for("over")
    expect(screen.page.locator("#result h2")).to_have_text("Black wins a gammon")


def test_resigning_names_its_cost_first(sit):
    screen = sit(board("13x15", "24x3"), "21")
    screen.press("Resign")
    dialog = screen.page.get_by_role("dialog")
    expect(dialog).to_contain_text("If you resign, Black wins 2 points")
    screen.press("Keep playing")
    assert screen.phase == "move"
    screen.press("Resign")
    dialog.get_by_role("button", name="Resign").click()
    screen.wait_for("over")
    expect(screen.page.locator("#result")).to_contain_text("You resigned")
    expect(screen.page.locator(".player.black .points")).to_have_text("2")
