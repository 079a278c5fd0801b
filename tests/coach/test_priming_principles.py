"""The principles of points, primes and timing say what a teacher says of well-known positions."""

import pytest

from goldpoint.coach.principles import principles
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.wording.sentences import sentence
from goldpoint.coach.wording.voice import Voice
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import parse_play
from goldpoint.rules.side_names import BLACK
from goldpoint.words.phrases import YOU

ON_THE_BAR = "2mzHAED27Q4AAA:cAngAAAAAAAE", "42"
BEHIND_AN_ANCHOR = "2uTggANNnsEHAA", "31"
TWO_PRIMES = "XGID=-b--BBC-AB---C-abb-bbbb-B-:0:0:1:65:0:0:3:0:10", "65"


def said(name, identifier, dice, better, worse):
    position = parse_id(identifier).position
    plays = (parse_play(position, Roll.parse(dice), each) for each in (better, worse))
    pair = Pair(position, *(play.result for play in plays))
    case = principles()[name].case_for(pair)
    return case and sentence(Message(case.key), pair, Voice(YOU, BLACK, better, worse))


@pytest.mark.parametrize(
    ("name", "problem", "better", "worse", "idea"),
    [
        ("make-a-point", ON_THE_BAR, "5/1 3/1", "6/off", "the job is to close the board"),
        ("slot-while-safe", BEHIND_AN_ANCHOR, "6/3 2/1", "6/3 4/3", "all passed your 4 point"),
        ("let-them-crash", TWO_PRIMES, "9/3 8/3", "24/13", "the timing favours you"),
    ],
)
def test_a_principle_gives_the_idea_for_the_better_play_alone(name, problem, better, worse, idea):
    assert idea in said(name, *problem, better, worse)
    assert said(name, *problem, worse, better) is None


def test_a_play_to_the_ace_point_is_not_praised_for_keeping_checkers_in_play():
    assert said("keep-checkers-in-play", *BEHIND_AN_ANCHOR, "6/3 2/1", "6/3 4/3") is None
