import re

import pytest

from goldpoint.coach.grading.analysis import compare
from goldpoint.coach.outlook import close_call, forecast, outlook
from goldpoint.coach.outlook.differences import (
    GAMES,
    SEED,
    Fork,
    differences,
    play_both,
    rounded,
)
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.wording.sentences import sentence
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import BAR, START
from goldpoint.rules.side_names import BLACK
from goldpoint.rules.stakes import NO_CUBE
from goldpoint.words.phrases import YOU
from harness.boards import board
from tools.coach.outlook import is_confirmed

# White can clear the 8 point, or leave two blots in front of Black's anchor.
COMING_HOME = board("8x2 6x5 5x4 4x4", "1x2 19x3 20x3 21x3 22x2 23x2")


def plays(position, roll, *texts):
    return [parse_play(position, Roll.parse(roll), text) for text in texts]


def fork(position, roll, better, worse):
    return Fork(position, NO_CUBE, *(each.result for each in plays(position, roll, better, worse)))


def verdict(evaluator, position, roll, better, worse):
    both = plays(position, roll, better, worse)
    return compare(position, Roll.parse(roll), *both, NO_CUBE, evaluator=evaluator)


SAFE_OR_NOT = (COMING_HOME, "32", "8/5 8/6", "8/3")


@pytest.fixture(scope="module")
def found(evaluator):
    return outlook(fork(*SAFE_OR_NOT), evaluator)


def test_needless_blots_are_hit_more_often(found):
    main, _ = found.differences[0]
    assert (main.event in ("hit", "more_back", "stuck_on_the_bar"), main.is_movers) == (True, True)
    assert main.after_worse > main.after_better
    assert main.worth > 0


def test_the_answer_is_the_same_each_time(found, evaluator):
    assert outlook(fork(*SAFE_OR_NOT), evaluator) == found


def test_other_dice_confirm_the_figures(found, evaluator):
    trials = play_both(fork(*SAFE_OR_NOT), evaluator, 4 * GAMES, SEED + 1)
    for said, _ in found.differences:
        rates = [trial.happened[:, said.column].mean() for trial in trials]
        assert is_confirmed(said, *rates)
        assert not is_confirmed(said, *reversed(rates))


def test_an_example_has_one_set_of_dice_and_shows_its_event(found):
    _, (safe, risky) = found.differences[0]
    assert [move.roll for move in safe] == [move.roll for move in risky]
    assert len(safe) == 8
    was_hit = [any(move.position.own[BAR] for move in line[1::2]) for line in (safe, risky)]
    assert was_hit == [False, True]


def test_a_line_stops_when_the_game_does(evaluator):
    last = outlook(fork(board("2 1", "24x4"), "21", "2/off 1/off", "2/1 1/off"), evaluator)
    assert [len(line) for line in last.typical] == [0, 2]


def test_a_play_does_not_differ_from_itself(evaluator):
    assert differences(*play_both(fork(START, "31", "8/5 6/5", "8/5 6/5"), evaluator)) == []


@pytest.mark.parametrize(
    ("rate", "games"), [(0, 0), (0.005, 0), (0.03, 1), (0.34, 3), (0.56, 6), (0.97, 9), (1, 10)]
)
def test_rounding_says_none_or_all_only_when_it_is_nearly_so(rate, games):
    assert rounded(rate, 10) == games


def test_the_sentence_gives_the_first_bars_figures(found, evaluator):
    worse = verdict(evaluator, *SAFE_OR_NOT)
    text = sentence(forecast(worse, evaluator), Pair.of(worse), Voice(YOU, BLACK, "A", "B"))
    main, _ = found.differences[0]
    figures = f"{main.after_worse} games of {main.scale}, against {main.after_better or 'none'}"
    assert re.fullmatch(f"Four turns after B, .*your .* in about {figures} after A.", text)


def test_only_a_small_loss_is_a_close_call(evaluator):
    assert close_call(verdict(evaluator, START, "43", "24/20 13/10", "24/21 13/9"))
    assert close_call(verdict(evaluator, *SAFE_OR_NOT)) is None
