import pytest
from hypothesis import given

from goldpoint.coach.positions.shots import danger
from goldpoint.formats.ids.gnubg import parse_position_id
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START, opposite
from harness.boards import board, examples, positions, vectors


def test_shots_match_the_vectors():
    for line in vectors("shots"):
        found = danger(parse_position_id(line["position"]))
        assert {str(point): found.shots(point) for point in found.rolls} == line["blots"], line
        assert found.total == line["any"], line


@examples(150)
@given(positions)
def test_the_shortcuts_find_what_trying_every_play_finds(position):
    hitting = {point: [] for point in position.blots}
    for roll in ROLLS:
        plays = legal_plays(position.flipped(), roll)
        for target in {step.target for play in plays for step in play.steps if step.hit}:
            hitting[opposite(target)].append(roll)
    assert {point: list(rolls) for point, rolls in danger(position).rolls.items()} == hitting


@pytest.mark.parametrize(
    ("distance", "shots"),
    [*enumerate((11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3, 0), 1), (15, 1), (20, 1)],
)
def test_shots_on_an_open_board(distance, shots):
    assert danger(board(str(1 + distance), "1")).total == shots


def test_a_block_on_the_way_takes_a_roll_away():
    assert danger(board("13 7x2", "1")).rolls == {13: (Roll(4, 4),)}


def test_a_position_without_blots_or_contact_is_safe():
    assert (danger(START).rolls, danger(START).total) == ({}, 0)
    assert danger(board("3", "20")).rolls == {3: ()}
