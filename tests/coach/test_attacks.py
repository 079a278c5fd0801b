"""Where the principles of hitting and attacking apply, and where they must not."""

from dataclasses import replace

import pytest

from goldpoint.coach.grading.analysis import compare
from goldpoint.coach.play_reasons.choosing import claims
from goldpoint.coach.principles.pairs import Pair
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from harness.boards import board
from harness.sparring import engine

CLOSED_OUT = parse_id("XGID=bBCCCBB--------------abee-:0:0:1:54:10:6:0:13:3")


def verdict_on(position, dice, better, worse, stakes=NO_CUBE):
    roll = Roll.parse(dice)
    plays = (parse_play(position, roll, each) for each in (better, worse))
    return compare(position, roll, *plays, stakes, engine())


def cases_for(verdict):
    found = claims(Pair.of(verdict))
    return {name: claim.case.key.rpartition(".")[2] for name, claim in found.items()}


@pytest.mark.parametrize(
    ("position", "case"),
    [
        (CLOSED_OUT.position, "invites"),
        # There is no blot to pick up.
        (board("6x2 5x2 4x3 3x3 2x3 1x2", "barx2 22x3 23x5 24x5"), None),
        # Their home is too strong to be sent back into.
        (board("6x2 5x2 4x3 3x3 2x3 1x2", "barx2 19x3 20x3 21x3 22x3 23"), None),
    ],
)
def test_a_hit_is_invited_only_where_it_could_pick_up_a_checker(position, case):
    verdict = verdict_on(position, "54", "5/off 4/off", "6/2 6/1", CLOSED_OUT.movers_stakes)
    assert cases_for(verdict).get("hit-a-second-checker") == case


def test_a_gammon_is_no_reason_where_it_does_not_count():
    position = board("6x3 5x3 4x3 3x3 2x3", "1x2 10 11 19x2 20x2 21x2 22x2 23x3")
    verdict = verdict_on(position, "63", "6/off 3/off", "6/off 6/3")
    chances = verdict.chances
    richer = replace(verdict, best_chances=chances._replace(win_gammon=chances.win_gammon + 0.1))
    assert "go-for-the-gammon" in cases_for(richer)
    assert "go-for-the-gammon" not in cases_for(replace(richer, stakes=Stakes(Cube(), length=1)))


def test_an_anchor_past_the_wall_is_not_said_to_be_walled_in():
    plays = "64", "10/4 8/4", "24/14*"
    behind = board("24x2 10 8x3 6x4 5x3 3x2", "1x2 12x4 14 17x3 19x5")
    past = board("24x2 10 8x3 6x4 5x3 3x2", "1 7x2 12x3 14 17x3 19x5")
    assert cases_for(verdict_on(behind, *plays))["prime-dont-attack"] == "anchored"
    assert cases_for(verdict_on(past, *plays))["prime-dont-attack"] == "longer"
