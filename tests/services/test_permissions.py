"""Who may see or change a match."""

import pytest

from goldpoint.rules.position import Side
from goldpoint.services.people.learners import NOBODY
from goldpoint.services.permissions import Right, may_act, permits
from goldpoint.store.play.agreements import Agreement
from goldpoint.store.play.parties import Parties
from goldpoint.store.play.seats import Seat

FRIENDS = {Side.WHITE: Seat("ann"), Side.BLACK: Seat("bo")}
ALONE = Parties("m", "ann", {Side.WHITE: Seat("ann"), Side.BLACK: Seat(level=1)}, None)
OPEN = Parties("m", "ann", FRIENDS, Agreement(True, True, True))
HALF_OPEN = Parties("m", "ann", FRIENDS, Agreement(True, True, False))


@pytest.mark.parametrize(
    ("parties", "owners", "viewers"),
    [
        (ALONE, ["ann"], ["ann"]),
        (HALF_OPEN, ["ann", "bo"], ["ann", "bo"]),
        (OPEN, ["ann", "bo"], ["ann", "bo", "cy", NOBODY]),
        (None, [], []),
    ],
)
def test_players_own_a_match_and_others_view_it_only_by_leave_of_both(parties, owners, viewers):
    everyone = ["ann", "bo", "cy", NOBODY]
    assert [each for each in everyone if permits(each, Right.OWN, parties)] == owners
    assert [each for each in everyone if permits(each, Right.VIEW, parties)] == viewers


def test_an_actor_acts_only_for_a_seat_that_they_hold():
    assert [may_act("bo", FRIENDS, side) for side in Side] == [False, True]
    assert not may_act(NOBODY, ALONE.seats, Side.BLACK)
