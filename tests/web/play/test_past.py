"""The captions of a game's earlier turns."""

import pytest

from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.rules.record import Turn
from goldpoint.services.play.viewer import Viewer
from goldpoint.store.play.seats import Seat
from goldpoint.web.play.past import played_turn
from harness.boards import board


@pytest.mark.parametrize(
    ("mover", "looker", "caption"),
    [
        (Seat("ann", name="Ann"), "ann", "You cannot enter with a 6: the 19 point is blocked."),
        (Seat("ann", name="Ann"), "bo", "Ann cannot enter with a 6: your 6 point is blocked."),
        (Seat("ann", name="Ann"), "cy", "Ann cannot enter with a 6: Ann's 19 point is blocked."),
        (Seat("ann", name="You"), "bo", "White cannot enter with a 6: your 6 point is blocked."),
        (Seat(level=1), "bo", "White cannot enter with a 6: your 6 point is blocked."),
        (Seat("bo"), "bo", "White cannot enter with a 6: White's 19 point is blocked."),
    ],
)
def test_a_roll_that_cannot_be_played_names_its_side_as_the_coach_does(mover, looker, caption):
    position, roll = board("bar 3", "19x2"), Roll(6, 6)
    turn = Turn(0, Side.WHITE, position, roll, Play((), position), Game().stakes)
    viewer = Viewer(looker, {Side.WHITE: mover, Side.BLACK: Seat("bo", name="Bo")})
    assert played_turn(viewer, turn).caption == caption
