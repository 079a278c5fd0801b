"""The plan and principles in `judge` and `cube`, and `judge` with a play to compare against."""

import pytest

from goldpoint.formats.ids.gnubg import format_position_id
from harness.boards import BUILDER, board

TURN = {"position": format_position_id(BUILDER), "roll": "61"}
BEST, POOR, WORST = "11/5 6/5", "13/7 8/7", "8/1"


@pytest.fixture
def judge(client):
    return lambda **body: client.post("/api/v1/judge", json=TURN | body).json()


def test_each_reason_names_its_principle(judge):
    reply = judge(play=WORST)
    assert reply["reasons"][0]["principle"] == reply["principle"]["id"]
    assert reply["comparison"] is None


def test_the_plan_is_the_positions_whatever_is_played(judge):
    primes = board("24x2 13x3 8x2 7x2 6x2 5x2 4x2", "1x2 12x3 17x3 18x2 19x3 20x2")
    turn = {"position": format_position_id(primes), "roll": "21"}
    text = "Prime. Your wall of five points faces a wall of four."
    for more in ({}, {"against": "6/3"}):
        for play in ("13/10", "8/5"):
            assert judge(**turn, play=play, **more)["plan"] == {"id": "prime", "text": text}
    assert judge(position="4HPwATDgc/ABMA", roll="31", play="24/20")["plan"] is None


def test_against_the_best_play_nothing_changes(judge):
    compared = judge(play=WORST, against=BEST)
    assert compared | {"comparison": None} == judge(play=WORST)
    assert compared["comparison"]["gap"] == compared["loss"]


def test_the_worse_of_two_plays_is_explained_in_either_order(judge):
    alone = {play: judge(play=play) for play in (POOR, WORST)}
    first, second = judge(play=WORST, against=POOR), judge(play=POOR, against=WORST)
    assert first["reasons"] == second["reasons"] != []
    assert first["comparison"] == second["comparison"]
    assert first["comparison"]["better"]["result"] == alone[POOR]["result"]
    assert first["comparison"]["gap"] == pytest.approx(alone[WORST]["loss"] - alone[POOR]["loss"])
    assert (first["loss"], second["loss"]) == (alone[WORST]["loss"], alone[POOR]["loss"])
    assert BEST not in str(first["reasons"])


def test_a_play_against_itself_has_no_reason(judge):
    reply = judge(play=WORST, against="8/2 2/1")
    assert (reply["reasons"], reply["comparison"]["gap"]) == ([], 0)
    assert reply["comparison"]["is_close"]


@pytest.mark.parametrize(("against", "code"), [("x", "invalid_play"), ("13/8", "illegal_play")])
def test_a_bad_play_to_compare_against_is_refused(judge, against, code):
    assert judge(play=BEST, against=against)["error"]["code"] == code


def test_the_cube_is_explained_for_both_sides(client):
    position = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
    reply = client.post("/api/v1/cube", json={"position": position}).json()
    for reasons in (reply["reasons"], reply["answer_reasons"]):
        assert client.get(f"/learn/{reasons[0]['principle']}").status_code == 200
    assert reply["reasons"] != reply["answer_reasons"]
