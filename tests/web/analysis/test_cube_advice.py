"""The analysis board's advice on the cube."""

import html
import re
from urllib.parse import urlsplit

from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.game import Game, Phase
from harness.boards import board
from tests.coach.test_cube_reasons import CLOSED_OUT, NO_THREATS, UNLIMITED


def advice(client, query):
    set_up = client.get("/app/analysis", params=query).raise_for_status().json()
    return client.post("/app/analysis", json=set_up).json()["html"]


def test_a_position_that_is_too_good_is_not_headed_like_one_that_is_too_weak(client):
    game = Game(board(*CLOSED_OUT), phase=Phase.ROLL, stakes=UNLIMITED)
    assert "<h2>Too good to double</h2>" in advice(client, {"position": format_xgid(game)})


def test_what_if_links_to_a_board_on_which_the_choice_is_the_one_that_it_names(client):
    game = Game(board(*NO_THREATS), phase=Phase.ROLL, stakes=UNLIMITED)
    first = advice(client, {"position": format_xgid(game)})
    assert "<h2>No double</h2>" in first
    assert "this would be a double." in first
    address = html.unescape(re.search(r'href="([^"]+)">What if', first)[1])
    assert "<h2>Double</h2>" in advice(client, urlsplit(address).query)
