from itertools import islice

import pytest

from goldpoint.formats.ids.gnubg import format_gnubg_id, format_position_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.boards import board
from harness.sparring import engine
from tools.cube_agreement import compare, decisions

CENTRED = Stakes(Cube())
CLOSED_OUT = board("9 8 7 6x2 5x2 4x2 3x2 2x2 1x2", "barx3 12x4 17x3 19x5")
STAY_OR_RUN = board("23 9 8 7 6x4 5 4x2 2x2 1x2", "21x2 22x5 24x2")


def post(client, route, position, stakes, turn=Side.WHITE, write=format_xgid, **body):
    game = Game(position, turn, Phase.ROLL, stakes=stakes)
    return client.post(f"/api/v1/{route}", json={"position": write(game), **body})


@pytest.mark.parametrize(
    ("position", "stakes", "action"),
    [
        (START, CENTRED, "no_double"),
        (board("5 2", "24"), CENTRED, "double_take"),
        (board("2 1", "19x3"), CENTRED, "double_pass"),
        (CLOSED_OUT, CENTRED, "too_good"),
        (CLOSED_OUT, Stakes(Cube(), jacoby=True), "double_pass"),
    ],
)
def test_the_four_actions(client, position, stakes, action):
    reply = post(client, "cube", position, stakes).json()
    assert (reply["action"], reply["double_pass"]) == (action, 1)


def test_the_reasons_are_for_the_mover_with_the_main_one_first(client):
    main, *others = post(client, "cube", board("5 2", "24"), CENTRED, Side.BLACK).json()["reasons"]
    assert main["concept"] == "last_roll"
    assert main["text"].startswith("19 of your 36 rolls end the game at once")
    assert [each["concept"] for each in others] == ["chances"]


def test_a_last_roll_has_its_exact_values(client):
    # From the 5 and 2 points, 19 rolls win and 17 lose.
    reply = post(client, "cube", board("5 2", "24"), CENTRED).json()
    assert (reply["no_double"], reply["double_take"]) == pytest.approx((2 / 36, 4 / 36), abs=0.002)


@pytest.mark.parametrize("write", [format_xgid, format_gnubg_id])
def test_the_score_and_the_cube_are_the_movers_whichever_side_that_is(client, write):
    position = board("3 2", "24")
    white = post(client, "cube", position, Stakes(Cube(2, Side.WHITE), 9, 5, 1), write=write)
    black = post(client, "cube", position, Stakes(Cube(2, Side.BLACK), 9, 1, 5), Side.BLACK, write)
    trailing = post(client, "cube", position, Stakes(Cube(2, Side.WHITE), 9, 1, 5), write=write)
    assert white.json() == black.json() != trailing.json()


@pytest.mark.parametrize(
    ("stakes", "write", "words"),
    [
        (Stakes(Cube(2, Side.BLACK)), format_xgid, "not your cube"),
        (Stakes(Cube(), 5, 2, 4, crawford=True), format_xgid, "Crawford"),
        (Stakes(Cube(), 5, 4, 4), format_xgid, "dead"),
        (Stakes(Cube(), 99), format_xgid, "within 25 points"),
        (Stakes(), lambda game: format_position_id(game.position), "without a doubling cube"),
    ],
)
def test_where_doubling_is_illegal_it_is_an_error(client, stakes, write, words):
    reply = post(client, "cube", START, stakes, write=write)
    assert 400 <= reply.status_code < 500
    assert words in reply.json()["error"]["message"]


def test_hint_and_judge_follow_the_score_and_say_so(client):
    last_game = Stakes(Cube(), 5, 4, 4)
    usual, scored = (
        post(client, "hint", STAY_OR_RUN, stakes, roll="65").json()["plays"][0]["notation"]
        for stakes in (Stakes(Cube(2, Side.WHITE)), last_game)
    )
    assert (usual, "23/" in scored) == ("23/12", False)
    reasons = post(client, "judge", STAY_OR_RUN, last_game, roll="65", play=usual).json()["reasons"]
    assert "At this score the game decides the match" in reasons[0]["text"]


def test_at_a_match_score_the_book_is_cited_only_if_the_engine_agrees(client):
    replies = [
        post(client, "judge", START, stakes, roll="65", play="24/13").json()
        for stakes in (CENTRED, Stakes(Cube(), 5, 3, 4, crawford=True))
    ]
    assert replies[0]["loss"] == 0
    gammon_go = post(
        client, "hint", START, Stakes(Cube(), 5, 3, 4, crawford=True), roll="43"
    ).json()
    assert (gammon_go["plays"][0]["notation"], gammon_go["book"]) == ("13/10 13/9", False)


@pytest.mark.parametrize(("scores", "percent"), [((3, 3), 32), ((2, 1), 35), ((0, 0), 23)])
def test_take_points_follow_the_published_match_equities(scores, percent):
    found = engine().cube(START, Stakes(Cube(), 5, *scores)).take_point
    assert round(100 * found) == pytest.approx(percent, abs=1)


@pytest.mark.full
def test_gnu_backgammon_takes_the_same_clear_cube_actions():
    actions = [(theirs, ours) for _, theirs, ours in compare(list(islice(decisions(1), 120)))]
    assert len(actions) > 40
    assert sum(theirs is ours for theirs, ours in actions) >= len(actions) - 1
