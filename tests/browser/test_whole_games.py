import random

import pytest
from playwright.sync_api import expect

from goldpoint.rules.position import OFF, Side
from goldpoint.services.people.learners import PERSONAL
from tests.support.boards import board
from tests.support.browser import Table


def stored(site, page):
    return site.services.games.table(PERSONAL, page.url.rsplit("/", 1)[1]).record


def check_the_result(site, table):
    record = stored(site, table.page)
    result = record.game.result
    assert not result.resigned
    assert table.checkers(result.winner) == {OFF: 15}
    expect(table.page.locator(f"#result .tally.{result.winner}")).to_have_text(str(result.points))
    expect(table.page.locator("#moves [data-seq]")).to_have_count(len(record.turns))


def test_a_first_visit_leads_to_a_whole_game_against_the_computer(site, page):
    table = Table(page)
    page.goto(site.url)
    expect(page.get_by_role("link", name="I'm new: teach me")).to_have_attribute(
        "href", "/course/direction"
    )
    table.press("Play now")
    table.wait_for("opening")
    table.play_to_the_end(random.Random(1))
    check_the_result(site, table)


def test_two_players_play_a_whole_game_and_then_another(site, sit):
    site.choose(coach_black=False)
    table = sit()
    table.press("New game")
    table.page.get_by_label("A friend, on this screen").check()
    with table.page.expect_navigation():
        table.press("Start the game")
    table.wait_for("opening")
    table.play_to_the_end(random.Random(2))
    check_the_result(site, table)
    result = stored(site, table.page).game.result
    assert table.page.locator("#moves [data-side=white] .sign").count() > 5
    assert table.page.locator("#moves [data-side=black] .sign").count() == 0

    table.press("Play again")
    table.wait_for("opening")
    expect(table.page.locator(f".player.{result.winner} .points")).to_have_text(str(result.points))
    assert table.checkers("white") == {24: 2, 13: 5, 8: 3, 6: 5}


@pytest.mark.parametrize(
    ("loser", "headline", "points"),
    [
        ("19x14", "You win", 1),
        ("19x14 7", "You win a gammon", 2),
        ("19x14 6", "You win a backgammon", 3),
        ("19x14 bar", "You win a backgammon", 3),
    ],
)
def test_scoring(sit, loser, headline, points):
    table = sit(board("2", loser), "21")
    table.drag(2, OFF)
    assert table.go_on() == "over"
    expect(table.page.locator("#result h2")).to_have_text(headline)
    expect(table.page.locator(".player.white .points")).to_have_text(str(points))
    expect(table.page.locator(".player.black .points")).to_have_text("0")


def test_the_computer_scores_too(sit):
    table = sit(board("1", "18x15"), turn=Side.BLACK)
    table.wait_for("over")
    expect(table.page.locator("#result h2")).to_have_text("Black wins a gammon")


def test_resigning_names_its_cost_first(sit):
    table = sit(board("13x15", "24x3"), "21")
    table.press("Resign")
    dialog = table.page.get_by_role("dialog")
    expect(dialog).to_contain_text("If you resign, Black wins 2 points")
    table.press("Keep playing")
    assert table.phase == "move"
    table.press("Resign")
    dialog.get_by_role("button", name="Resign").click()
    table.wait_for("over")
    expect(table.page.locator("#result")).to_contain_text("You resigned")
    expect(table.page.locator(".player.black .points")).to_have_text("2")
