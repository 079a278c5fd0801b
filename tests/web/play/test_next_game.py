"""What carries over from one game to the next, and what does not."""

import re

import pytest

from goldpoint.course.practice import practices
from goldpoint.rules.game import Phase
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.games import Sitting

MIDDLE_GAME = "XGID=-b----E-C---eD---c-eA---B-:1:1:1:31:{}:10"
CHOSEN = {"level": 3, "own_dice": True}


@pytest.fixture
def post(client, services):
    """Sends a form, and sits down at the game that it leads to."""

    def posted(path, **form):
        page = client.post(path, data=form).raise_for_status()
        return Sitting(services, page.url.path.rpartition("/")[2])

    return posted


def after(post, sitting):
    sitting.resign(3)
    return post(f"/games/{sitting.id}/again")


def assert_keeps_what_was_chosen(game):
    assert (game.seats[Side.BLACK].level, game.options.own_dice) == (3, True)


@pytest.mark.parametrize(
    ("form", "stakes"),
    [
        ({"position": MIDDLE_GAME.format("1:2:0:11")}, Stakes(Cube(), 11, 1, 8)),
        ({"position": MIDDLE_GAME.format("1:2:0:5")}, Stakes(Cube(), 5)),
        ({"position": MIDDLE_GAME.format("0:0:1:0")}, Stakes(Cube(), 0, 0, 6, jacoby=True)),
        ({"position": "4HPwATDgc/ABMA", "roll": "31"}, Stakes(black_score=3)),
        ({"practice": "hit"}, Stakes(black_score=3)),
        ({"practice": "hit", "stakes": "match", "length": 7}, Stakes(Cube(), 7, 0, 3)),
        ({"practice": "hit", "stakes": "match", "length": 3}, Stakes(Cube(), 3)),
    ],
)
def test_the_game_after_an_id_or_a_practice_starts_normally(post, form, stakes):
    game = after(post, post("/games", **form, **CHOSEN)).game
    start = game.record.start
    assert (start.position, start.phase, start.stakes) == (START, Phase.OPENING, stakes)
    assert (game.options.practice, game.options.position) == ("", "")
    assert_keeps_what_was_chosen(game)


def test_a_new_match_is_as_long_as_that_of_the_id_two_games_back(post):
    second = after(post, post("/games", position=MIDDLE_GAME.format("0:0:0:7")))
    assert second.record.start.stakes.crawford
    assert after(post, second).record.start.stakes == Stakes(Cube(), 7)


@pytest.mark.parametrize("name", ["hit", "hit-runner"])
def test_a_debrief_leads_on_with_the_same_options(client, post, name):
    first = post("/games", practice="hit", stakes="unlimited", **CHOSEN)
    first.resign(3)
    debrief = client.post(f"/app/games/{first.id}/debrief").json()["html"]
    game = post(re.search(r'action="(.*?)"', debrief)[1], practice=name).game
    assert game.record.start.position == practices()[name].position
    assert (game.options.practice, game.record.start.stakes) == (name, Stakes(Cube()))
    assert_keeps_what_was_chosen(game)


def test_new_game_offers_the_level_and_the_stakes_in_play(client):
    page = client.post("/games", data={"position": MIDDLE_GAME.format("1:2:0:11"), **CHOSEN}).text
    assert 'name="level" value="3" checked' in page
    assert re.findall(r'<option value="(\w+)" selected', page)[:2] == ["match", "11"]
