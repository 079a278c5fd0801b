"""Choices that were made with the coach off get their marks once it is on."""

import pytest

from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START, Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.choices import choices
from harness.site import sit_down
from tests.services.review.test_reviews import BLUNDER


@pytest.fixture
def uncoached(services):
    services.learners.change_settings(PERSONAL, {"coach_white": False, "coach_black": False})


def mark_all(sitting):
    assert sitting.viewed.unmarked
    sitting.news()


def test_only_a_coached_sides_plays_and_cube_choices_are_marked(services, uncoached):
    sitting = sit_down(services, START, mode="two_players", stakes="unlimited")
    for _ in range(12):
        now = sitting.roll().game
        sitting.move(legal_plays(now.position, now.roll)[0].moves)
    assert sitting.viewed.unmarked == []

    services.learners.change_settings(PERSONAL, {"coach_white": True})
    for seq in sitting.viewed.verdicts_due:
        sitting.verdict(seq)
    mark_all(sitting)
    made = [*sitting.record.turns, *sitting.record.cube_turns]
    assert sitting.game.judged == {each.seq for each in made if each.side is Side.WHITE}
    assert all(each.decision for each in choices(sitting.viewed) if each.side is Side.WHITE)


def test_marking_an_earlier_blunder_does_not_end_the_pause_for_this_one(services, uncoached):
    sitting = sit_down(services, START, "31", mode="two_players", then=["31", "31"])
    for moves in (BLUNDER, [(13, 3), (10, 1)]):
        sitting.move(moves)
        sitting.roll()
    sitting.move([(6, 3), (3, 1)])
    services.learners.change_settings(PERSONAL, {"coach_white": True})
    assert sitting.verdict(4).occasion == "nudge"
    mark_all(sitting)
    assert sitting.game.verdicts[0].grade == "blunder"
    assert sitting.viewed.paused_turn.seq == 4
