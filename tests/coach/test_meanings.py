"""Each count that the coach speaks of agrees with boards written from what its sentence means."""

import re
from inspect import getmembers, isfunction
from operator import attrgetter

import pytest

from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.cube_reasons import board as cube_board
from goldpoint.coach.play_reasons.account import OUTCOME_TESTS
from goldpoint.coach.principles import plain_facts, principles
from goldpoint.coach.principles.counts import COUNTS
from goldpoint.coach.principles.pairs import SCOPES, Pair
from goldpoint.words.sources import templates
from harness import recount
from harness.boards import board
from tests.coach.all_counts import OF_PLAYS, RECOUNTS
from tests.coach.meanings import OF_REPLIES, OF_THE_CUBE

CUBE_COUNTS = {
    name: count
    for name, count in getmembers(cube_board, isfunction)
    if count.__module__ == cube_board.__name__
} | {name: attrgetter(name) for name in ("lead", "home_points")}
BOARDS_OF_THE_CUBE = OF_THE_CUBE | {name: OF_PLAYS[name] for name in CUBE_COUNTS.keys() & OF_PLAYS}
CASES = [case for each in principles().values() for case in each.cases] + [
    fact.case for use in ("plain", "tempted", "simple") for fact in plain_facts(use)
]
BOARD_SCOPES = [scope for scope in SCOPES if scope != "engine"]
GAPS = [
    gap
    for template in templates().values()
    for gap in re.findall(r"\{(?:" + "|".join(BOARD_SCOPES) + r")\.(\w+):?([^}]*)\}", str(template))
]


def each_row(table):
    return pytest.mark.parametrize(
        ("name", "row"),
        [
            pytest.param(name, row, id=f"{name}: {row.why}")
            for name in sorted(table)
            for row in table[name]
        ],
    )


def before_and_after(row):
    return board(*row.boards[-2:]), board(*row.boards[:2])


def number_of(value):
    return len(value) if isinstance(value, list) else value


def points_of(row):
    return row.value if isinstance(row.value, list) else row.at


@each_row(OF_PLAYS)
def test_a_count_of_plays_and_its_recount_mean_what_the_sentence_says(name, row):
    before, after = before_and_after(row)
    recounted = RECOUNTS[name](recount.Board(*after), recount.Board(*before))
    for number, points in (COUNTS[name](Facts(before, after)), recounted):
        assert number == number_of(row.value)
        assert points_of(row) is None or set(points) == set(points_of(row))


@each_row(BOARDS_OF_THE_CUBE)
def test_a_count_of_the_cube_means_what_the_sentence_says(name, row):
    found = CUBE_COUNTS[name](board(*row.boards))
    assert number_of(found) == number_of(row.value)
    assert not isinstance(found, list) or set(found) == set(row.value)


@each_row(OF_REPLIES)
def test_what_a_reply_does_means_what_the_sentence_says(name, row):
    assert OUTCOME_TESTS[name](*before_and_after(row)) is row.value


def test_every_count_has_boards_on_which_it_differs():
    spoken = {name for name, _ in GAPS} | {case.marks[1] for case in CASES}
    spoken |= {
        each.name for case in CASES for each in case.conditions if each.scope in BOARD_SCOPES
    }
    for names, table in (
        (spoken, OF_PLAYS),
        (CUBE_COUNTS, BOARDS_OF_THE_CUBE),
        (OUTCOME_TESTS, OF_REPLIES),
    ):
        values = {name: {number_of(row.value) for row in table.get(name, [])} for name in names}
        assert [name for name in names if len(values[name]) < 2] == []


def test_every_count_whose_points_are_named_has_a_board_that_names_them():
    named = {name for name, form in GAPS if form == "at"}
    assert [name for name in named if not any(map(points_of, OF_PLAYS[name]))] == []


def test_a_count_of_the_cube_that_has_the_name_of_one_of_plays_has_no_boards_of_its_own():
    assert OF_THE_CUBE.keys() & COUNTS.keys() == set()


@pytest.mark.parametrize(
    ("scope", "points"),
    [
        ("before", {8, 6, 3}),
        ("better", {8, 5, 3}),
        ("worse", {6, 4, 3}),
        ("only", {8, 5}),
        ("only_worse", {6, 4}),
        ("made", {5}),
        ("kept", {8}),
        ("instead", {4}),
    ],
)
def test_a_scope_picks_the_points_that_it_says(scope, points):
    boards = (board(own, "1") for own in ("8x2 6x2 3x2", "8x2 5x2 3x2", "6x2 4x2 3x2"))
    assert set(Pair(*boards).count(scope, "held").points) == points
