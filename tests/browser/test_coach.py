from playwright.sync_api import expect

from goldpoint.rules.position import START


def test_an_error_is_graded_and_the_better_play_is_shown(sit):
    table = sit(START, "31", then=["64"])
    table.tap(24, 20)
    table.go_on()
    expect(table.card).to_contain_text("Blunder")
    table.press("Better play")
    assert table.arrows() == ["6/5", "8/5"]
    assert table.checkers("white")[5] == 2
    table.press("Back to the game")
    assert 5 not in table.checkers("white")
