"""The coach's card on a choice with the cube."""

import threading

from goldpoint.coach.cube_reasons import explain_cube
from goldpoint.engine.tasks import Priority
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.position import START, Side
from goldpoint.web.http.rendering import spoken
from goldpoint.web.play.cube import cube_card
from harness.boards import board
from harness.site import sit_down
from tests.coach.test_cube_reasons import WON_RACE

LAST_ROLL = board("5 2", "24")


def doubled(services, position=START, **options):
    table = sit_down(services, position, stakes="unlimited", **options)
    table.cube(CubeAction.DOUBLE)
    return table


def test_a_hint_gives_the_reason_then_the_maxim_and_keeps_the_figures_back(services):
    card = cube_card(sit_down(services, LAST_ROLL, stakes="unlimited").hint())
    parts = "19 of your 36 rolls", 'href="/learn/count-rolls"', "<details>", "53 games in 100"
    places = [card.html.index(part) for part in parts]
    assert places == sorted(places)
    assert card.spoken.endswith("count rolls and not pips.")


def test_a_taker_is_spoken_to_and_shown_the_twin_from_their_own_side(services):
    table = sit_down(services, board(*WON_RACE), turn=Side.BLACK, stakes="unlimited")
    table.let_computer_play()
    card = cube_card(table.hint())
    assert "Black's 71 against your 93" in card.spoken
    twin = card.pictures["twin"]
    assert (twin.mover, twin.viewer) == (Side.BLACK, Side.WHITE)
    white, black = (
        sum(point * count for point, count in enumerate(side))
        for side in (twin.board.white, twin.board.black)
    )
    assert black == 71
    assert f"With {93 - white} pips off your count" in spoken(card.html)


def test_nothing_is_said_unasked_of_a_roll_that_was_right(services):
    table = sit_down(services, START, stakes="unlimited")
    table.roll()
    assert cube_card(table.verdict(0)).html == ""


def test_the_third_like_error_of_the_day_is_called_a_habit(services):
    cards = [cube_card(doubled(services).verdict(0)) for _ in range(3)]
    assert ["third time today" in card.spoken for card in cards] == [False, False, True]
    assert '<a href="/learn/an-edge-is-not-enough">Read more</a>' in cards[2].html


def test_a_right_choice_is_no_habit(services):
    assert doubled(services, LAST_ROLL).verdict(0).times_today == 0


def test_a_close_choice_is_explained_ahead_and_once_for_hint_and_verdict(services, monkeypatch):
    def watched(task, priority=Priority.LIVE):
        future = submit(task, priority)
        if task.func is explain_cube:
            priorities.append(priority)
            future.add_done_callback(lambda _: explained.set())
        return future

    engine, priorities, explained = services.games.advisor.engine, [], threading.Event()
    submit = engine.submit
    monkeypatch.setattr(engine, "submit", watched)
    table = sit_down(services, LAST_ROLL, stakes="unlimited")
    table.news()
    assert explained.wait(60)
    assert table.hint().comment.principle.id == "count-rolls"
    table.roll()
    assert table.verdict(0).comment.principle.id == "count-rolls"
    assert priorities == [Priority.AHEAD]


def test_the_takes_reasons_are_a_tap_away_for_the_doubler(services):
    card = cube_card(sit_down(services, LAST_ROLL, stakes="unlimited").hint())
    assert "<summary>Why Black should take a double</summary>" in card.html
    assert "17 of your 36 rolls fail to finish" in card.html
    assert "should take a double" not in card.spoken


def test_the_takes_reasons_are_kept_from_a_screen_whose_other_player_has_yet_to_answer(services):
    table = sit_down(services, LAST_ROLL, stakes="unlimited", mode="two_players")
    assert "should take a double" not in cube_card(table.hint()).html
    table.cube(CubeAction.DOUBLE)
    assert "should take a double" not in cube_card(table.verdict(0)).html
    table.cube(CubeAction.TAKE)
    assert "should take a double" in cube_card(table.verdict(0)).html
