"""Tendencies, and telling a leak from chance."""

from collections import defaultdict
from random import Random

import pytest

from goldpoint.coach.reviews.breakdown import CHECKERS, Sums
from goldpoint.coach.reviews.leaks import Change, change_in, find_leaks, usual_rate
from goldpoint.coach.reviews.tendencies import Tendency, leanings, leanings_open
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import START
from harness.boards import board
from harness.leaky import games_of, leaks_in
from tools.leaks.measure import PLAYERS

A_BLOT = board("24x2 13x5 8x3 6x5", "1x2 12x4 14 17x3 19x5")
THOUSAND_AT_PR_8 = Sums(1000, 200, 16, 2)


@pytest.mark.parametrize(
    ("position", "roll", "played", "best", "shown", "not_shown"),
    [
        (A_BLOT, "64", "8/2 6/2", "24/14*", {"hits-seldom", "runs-late", "buries"}, {"hits-often"}),
        (A_BLOT, "64", "24/14*", "8/2 6/2", {"hits-often", "runs-soon", "too-loose"}, {"buries"}),
        (START, "31", "24/20", "8/5 6/5", {"few-points", "too-loose"}, {"runs-soon", "too-safe"}),
        (START, "41", "13/8", "24/23 13/9", {"too-safe"}, {"too-loose", "few-points"}),
    ],
)
def test_how_a_play_leans(position, roll, played, best, shown, not_shown):
    results = (parse_play(position, Roll.parse(roll), each).result for each in (played, best))
    found = leanings(position, *results)
    assert (shown - found, not_shown & found) == (set(), set())


def test_a_choice_comes_up_only_if_some_legal_play_would_show_it():
    best = parse_play(START, Roll.parse("31"), "8/5 6/5").result
    open_ways = leanings_open(START, Roll.parse("31"), best)
    assert Tendency.FEW_POINTS in open_ways
    assert open_ways.isdisjoint({Tendency.HITS_SELDOM, Tendency.HITS_OFTEN, Tendency.RUNS_SOON})


def leaks_of(slips, **counts):
    sums = defaultdict(Sums, {CHECKERS: THOUSAND_AT_PR_8})
    for name, (chances, errors) in counts.items():
        sums[Tendency[name]] = Sums(chances, errors, errors / 10)
    return [leak.tendency.name for leak in find_leaks(sums, slips)]


def test_a_high_rate_in_a_small_sample_is_no_leak():
    assert leaks_of([["wrong-passes"]] * 3, WRONG_PASSES=(3, 3)) == []
    assert leaks_of([["wrong-passes"]] * 10, WRONG_PASSES=(13, 10)) == ["WRONG_PASSES"]


def test_the_usual_rate_is_no_leak_however_large_the_sample():
    errors = round(usual_rate(Tendency.TOO_SAFE, 8) * 10**5)
    assert leaks_of([["too-safe"]] * errors, TOO_SAFE=(10**5, errors)) == []


def test_a_second_leak_must_be_more_than_the_shadow_of_the_first():
    counts = {"HITS_SELDOM": (100, 60), "TOO_SAFE": (100, 50)}
    together = [["hits-seldom", "too-safe"]] * 50 + [["hits-seldom"]] * 10
    apart = [["hits-seldom"]] * 60 + [["too-safe"]] * 50
    assert leaks_of(together, **counts) == ["HITS_SELDOM"]
    assert leaks_of(apart, **counts) == ["HITS_SELDOM", "TOO_SAFE"]


@pytest.mark.parametrize(
    ("since", "change"),
    [
        ((5, 0), Change.TOO_SOON),
        ((20, 8), Change.UNCLEAR),
        ((40, 4), Change.SHRUNK),
        ((40, 36), Change.GROWN),
    ],
)
def test_a_change_is_named_only_if_it_is_more_than_chance(since, change):
    assert change_in(Sums(60, 30), Sums(*since)) is change


def test_the_doubt_of_a_rating_covers_the_truth_19_times_in_20():
    chance = Random(0)
    samples = [[chance.expovariate(50) for _ in range(400)] for _ in range(400)]
    found = [Sums(len(each), 0, sum(each), sum(loss**2 for loss in each)) for each in samples]
    assert 0.92 < sum(abs(each.rating - 10) < each.doubt for each in found) / len(found) < 0.98


@pytest.mark.full
@pytest.mark.parametrize("name", ["doubles late", "the Steady level"])
def test_forty_simulated_games_show_a_planted_leak_and_no_other(name):
    player, planted = PLAYERS[name]
    named = [leak.tendency for leak in leaks_in(games_of(player, 40, Random(0)))]
    assert named[:1] == ([planted] if planted else [])
