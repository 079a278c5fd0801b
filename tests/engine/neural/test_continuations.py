from collections import Counter

import pytest

from goldpoint.engine.neural.boards import to_positions
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from harness.boards import board, random_positions

ENDING = board("3 2 1", "22 23 24x2")


@pytest.mark.parametrize("result", [START, ENDING, *random_positions(3, 0)])
def test_every_turn_is_a_legal_play_of_its_roll(evaluator, result):
    played = evaluator.play_on(result, Stakes(Cube(), 5, 3, 1), 3, 12, 0)
    for boards, rolls in zip(played.boards, played.rolls, strict=True):
        positions = to_positions(boards)
        assert positions[0] == result
        for number, roll in enumerate(rolls):
            before, after = (
                p if number % 2 else p.flipped() for p in positions[number : number + 2]
            )
            plays = [] if before.is_over else legal_plays(before, ROLLS[roll])
            assert after in ([play.result for play in plays] or [before])


def test_the_dice_are_even_at_each_turn_and_follow_only_the_seed(evaluator):
    first, second, third = (
        evaluator.play_on(result, NO_CUBE, 1, 36, seed).rolls.tolist()
        for result, seed in ((START, 0), (ENDING, 0), (START, 1))
    )
    assert first == second != third
    for turn in zip(*first, strict=True):
        assert Counter(turn) == {number: roll.ways for number, roll in enumerate(ROLLS)}


def test_a_finished_game_is_worth_its_result_to_the_side_that_played(evaluator):
    played = evaluator.play_on(ENDING, NO_CUBE, 4, 36, 0)
    results = [1 if end.points_won else -1 for end in to_positions(played.boards[:, -1])]
    assert set(results) == {1, -1}
    assert played.equities.tolist() == results
