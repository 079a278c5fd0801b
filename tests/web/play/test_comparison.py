"""Why not this one, in a game and on any position."""

from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.position import START
from goldpoint.services.people.learners import PERSONAL
from harness.boards import BUILDER
from harness.site import sit_down


def compare(client, position, roll, **asked):
    asked = {"position": format_position_id(position), "roll": roll, "mover": "white"} | asked
    return client.post("/app/comparison", params=asked).json()


def test_comparing_before_the_move_counts_as_a_hint(client, services):
    sitting = sit_down(services, BUILDER, "61")
    path = f"/app/games/{sitting.id}/turns/0/comparison"
    assert not services.games.log.view(PERSONAL, sitting.id).game.hinted
    reply = client.post(path, params={"play": "8/1"}).json()
    assert 0 in services.games.log.view(PERSONAL, sitting.id).game.hinted
    assert (reply["pictures"]["best"]["caption"], reply["shown"]) == ("11/5 6/5", "other")


def test_two_errors_keep_their_grades_and_have_no_plan(client):
    html = compare(client, START, "31", play="6/2", against="24/20")["html"]
    assert html.count('class="grade blunder"') == 2
    assert "Both are errors" in html
    assert 'class="reason"' in html
    assert 'class="plan"' not in html


def test_a_close_call_is_given_no_reason(client):
    html = compare(client, START, "64", play="24/14", against="8/2 6/2")["html"]
    assert "close decision" in html
    assert 'class="reason"' not in html


def test_the_best_play_opens_beside_the_next_best(client):
    reply = compare(client, START, "31", play="8/5 6/5")
    assert reply["shown"] == "best"
    assert reply["pictures"]["other"]["caption"] != "8/5 6/5"


def test_blacks_plays_are_spoken_of_as_blacks(client):
    reply = compare(client, START, "31", play="24/20", mover="black", you="white")
    assert (reply["mover"], reply["viewer"]) == ("black", "white")
    assert "Black&#39;s 5" in reply["html"]


def test_an_illegal_play_is_refused(client):
    assert compare(client, START, "31", play="13/8")["error"]["code"] == "illegal_play"
