import pytest

from goldpoint.coach.score import what_the_score_changes
from goldpoint.coach.verdict import Verdict
from goldpoint.engine.protocol import Chances
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes

ROLL = Roll.parse("43")
PLAYED, BEST = (parse_play(START, ROLL, each) for each in ("24/20 13/10", "13/10 13/9"))


def chances(win, win_gammon, lose_gammon):
    return Chances(win, win_gammon, 0, lose_gammon, 0)


USUAL = chances(0.5, 0.15, 0.15)
MORE_WINS = chances(0.51, 0.13, 0.15)
MORE_GAMMONS = chances(0.49, 0.17, 0.15)
FEWER_GAMMONS_LOST = chances(0.49, 0.15, 0.13)


@pytest.mark.parametrize(
    ("stakes", "best", "key"),
    [
        (Stakes(Cube(), 7, 6, 6), MORE_WINS, "score.last_game"),
        (Stakes(Cube(), 7, 6, 4, crawford=True), MORE_WINS, "score.games"),
        (Stakes(Cube(), 7, 6, 5, crawford=True), MORE_WINS, "score.own_gammons_cheap"),
        (Stakes(Cube(), 7, 5, 6, crawford=True), MORE_WINS, "score.their_gammons_cheap"),
        (Stakes(Cube(), 7, 5, 6, crawford=True), MORE_GAMMONS, "score.own_gammons"),
        (Stakes(Cube(), 7, 6, 5, crawford=True), FEWER_GAMMONS_LOST, "score.their_gammons"),
        (Stakes(Cube(2, Side.BLACK), 7, 3, 5), MORE_GAMMONS, "score.own_gammons"),
        (Stakes(Cube(), 7, 3, 5), MORE_GAMMONS, "score.doubled.own_gammons"),
        (Stakes(Cube(), 7, 5, 3), FEWER_GAMMONS_LOST, "score.doubled.their_gammons"),
        (Stakes(Cube(), 7, 5, 5), MORE_WINS, "score.doubled.games"),
        (Stakes(Cube(), jacoby=True), MORE_WINS, "score.jacoby"),
        (Stakes(Cube(), 7), MORE_WINS, None),
        (Stakes(Cube(), 11), MORE_GAMMONS, None),
        (Stakes(Cube(), 11), FEWER_GAMMONS_LOST, None),
        (Stakes(Cube(), 7, 6, 4, crawford=True), MORE_GAMMONS, None),
    ],
)
def test_the_score_is_blamed_only_where_it_changes_a_gammons_value(stakes, best, key):
    worse = Verdict(START, ROLL, PLAYED, BEST, USUAL, best, True, None, stakes, 1)
    said = what_the_score_changes(worse)
    assert (said and said.key) == key
