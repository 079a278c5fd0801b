"""A learner's guesses in Guess the move go through a backup, and through a merge."""

from io import BytesIO

import pytest

from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review.past_matches import MatchFilter
from goldpoint.services.training.guessing import Run
from goldpoint.services.wiring import open_services
from harness.backups import changed, load, saved
from harness.site import finish_jobs
from harness.studying import guess_a_move
from tests.services.review.test_reviews import MATCH

EXPERTS = Run("blitz", Side.WHITE)
TOKEN = "a" * 64


def import_match(services, learner):
    services.imports.add(learner, BytesIO(MATCH), Side.WHITE)


def run_in_the_match(services, learner):
    finish_jobs(services)
    (match,) = services.past_matches.page(learner, MatchFilter(), 0).matches
    return Run(match.id, Side.WHITE)


def standings(services, learner):
    runs = (EXPERTS, run_in_the_match(services, learner))
    return [services.guessing.standing(learner, run) for run in runs]


@pytest.fixture
def guessed(services):
    import_match(services, PERSONAL)
    for run in (EXPERTS, run_in_the_match(services, PERSONAL)):
        guess_a_move(services, PERSONAL, run)
    found = standings(services, PERSONAL)
    assert [len(each.guesses) for each in found] == [1, 1]
    return found


def test_guesses_are_restored_once(services, guessed, new_place, engine):
    with open_services(new_place(), engine) as other:
        for _ in range(2):
            load(other, saved(services))
            assert standings(other, PERSONAL) == guessed


@pytest.mark.parametrize("has_the_match", [False, True])
def test_guesses_follow_a_match_that_has_another_id_here(services, guessed, has_the_match):
    member = services.access.enrol(TOKEN)
    if has_the_match:
        import_match(services, member)
    for _ in range(2):
        load(services, saved(services), member)
        assert standings(services, member) == guessed


@pytest.mark.parametrize("has_the_match", [False, True])
def test_guesses_go_with_a_learner_who_is_merged(services, guessed, has_the_match):
    giver, taker = services.access.enrol(TOKEN), services.access.enrol("b" * 64)
    load(services, saved(services), giver)
    if has_the_match:
        import_match(services, taker)
    services.device_links.follow(services.access.new_link(taker), TOKEN, is_merging=True)
    assert standings(services, taker) == guessed


def test_a_guess_in_a_game_that_the_backup_lacks_is_left_out(services, guessed):
    backup, member = saved(services), services.access.enrol(TOKEN)
    backup["guesses"] = [backup["guesses"][0] | {"game": "gone"}]
    load(services, backup, member)
    assert [each.guesses for each in standings(services, member)] == [[], []]


def test_a_guess_that_goldpoint_would_not_write_is_refused(services):
    guess_a_move(services, PERSONAL, EXPERTS)
    backup = saved(services)
    for field, value in (("game", "a b"), ("side", "red"), ("seq", -1), ("loss", 1e9)):
        with pytest.raises(InvalidError, match=f"guesses.0.{field}"):
            load(services, changed(backup, ("guesses", 0, field), value))
    with pytest.raises(InvalidError, match=r"guesses\.1"):
        load(services, backup | {"guesses": backup["guesses"] * 2})
