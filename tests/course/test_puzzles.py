from collections import Counter
from random import Random

import pytest

from goldpoint.coach.grading.analysis import analyse, compare
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.ideas import OTHER
from goldpoint.coach.play_reasons.reasons import explain
from goldpoint.coach.positions.kinds import kind_of
from goldpoint.course.puzzles.library import by_theme, puzzles
from goldpoint.course.puzzles.ratings import NEW_LEARNER, Rating, after_attempt
from goldpoint.course.puzzles.serving import choose_puzzle
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.dice import Roll
from harness.sparring import engine
from tools.puzzles.learners import career
from tools.puzzles.measure import referees_margins
from tools.puzzles.plays import Choice
from tools.puzzles.themes import principles_of, shared_out

EVERY = list(puzzles().values())
PLAYS = [puzzle for puzzle in EVERY if puzzle.roll]


def test_there_are_enough_with_a_sixth_on_the_cube_and_some_on_every_theme():
    assert len(EVERY) >= 5000
    assert len(EVERY) - len(PLAYS) == pytest.approx(len(EVERY) / 6, rel=0.01)
    scarce = {theme: len(found) for theme, found in by_theme().items() if len(found) < 8}
    # These seldom decide a position by a margin that is clear enough for a puzzle.
    assert scarce == {
        "cube-ownership": 4,
        "force-them-off-the-anchor": 2,
        "play-to-the-cube": 1,
        "two-way-play": 2,
    }
    bands = Counter(min(max(puzzle.rating, 700), 1600) // 300 for puzzle in EVERY)
    assert len(bands) == 4
    assert min(bands.values()) >= 200


def test_each_has_a_clear_answer_and_a_tempting_mistake():
    for puzzle in EVERY:
        wrong = [loss for choice, loss in puzzle.losses.items() if choice not in puzzle.accepted]
        assert puzzle.losses[puzzle.answer] == 0, puzzle
        assert puzzle.tempting in puzzle.losses.keys() - puzzle.accepted, puzzle
        assert min(wrong) >= Grade.MISTAKE.floor, puzzle
        assert puzzle.kind is kind_of(puzzle.game.position), puzzle


@pytest.mark.full
def test_every_stored_play_is_legal_and_no_two_are_one():
    for puzzle in PLAYS:
        assert len({puzzle.play(each).result for each in puzzle.losses}) == len(puzzle.losses)


def test_the_coach_gives_a_samples_answers_and_explains_them_by_their_principles():
    for puzzle in Random(1).sample(PLAYS, 40):
        position, roll, stakes = puzzle.game.position, Roll.parse(puzzle.roll), puzzle.game.stakes
        answer, tempting = puzzle.play(puzzle.answer), puzzle.play(puzzle.tempting)
        assert analyse(position, roll, engine(), stakes).best.result == answer.result
        verdict = compare(position, roll, answer, tempting, stakes, engine())
        principle = explain(verdict, engine(), (puzzle.principle,)).principle
        assert (principle.id if principle else OTHER) == puzzle.principle, puzzle


@pytest.mark.full
def test_every_theme_is_the_one_that_the_coach_gives():
    chosen = shared_out({puzzle.id: principles_of(puzzle) for puzzle in EVERY})
    assert [puzzle.id for puzzle in EVERY if chosen[puzzle.id] != puzzle.principle] == []


def test_the_few_that_no_principle_explains_are_under_their_kind_of_game_alone():
    unexplained = [puzzle for puzzle in EVERY if puzzle.principle == OTHER]
    assert 0 < len(unexplained) < len(EVERY) / 80
    assert all(puzzle.themes == (puzzle.kind,) for puzzle in unexplained)


def test_a_twin_exchanges_the_answer_and_the_tempting_play():
    twinned = [puzzle for puzzle in PLAYS if puzzle.twin]
    assert len(twinned) >= 200
    for puzzle in twinned[:60]:
        twin = puzzles()[puzzle.twin]
        assert (twin.twin, twin.roll) == (puzzle.id, puzzle.roll)
        assert twin.position != puzzle.position
        assert change(twin, twin.answer) == change(puzzle, puzzle.tempting)


def change(puzzle, notation):
    before, after = puzzle.game.position.own, puzzle.play(notation).result.own
    return [count - earlier for earlier, count in zip(before, after, strict=True)]


def test_the_miner_makes_the_same_puzzle_again():
    puzzle = next(each for each in PLAYS if not each.twin and not each.needs_the_cube)
    mined = Choice(puzzle.game.position, Roll.parse(puzzle.roll), puzzle.game.stakes).puzzle()
    # The networks' figures differ a little between 8 bits and NumPy.
    assert mined.losses == pytest.approx(puzzle.losses, abs=0.005)
    assert mined.rating == pytest.approx(puzzle.rating, abs=50)
    assert mined.model_copy(update={"losses": puzzle.losses, "rating": puzzle.rating}) == puzzle


@pytest.mark.full
def test_gnu_backgammon_confirms_a_sample():
    margins = referees_margins(Random(2).sample(EVERY, 150))
    assert sum(margin >= 0.02 for margin in margins) >= 0.97 * 150


def test_a_surprise_moves_the_ratings_most_and_each_the_opposite_way():
    hard, easy = Rating(1600, 80), Rating(500, 80)
    (up, hard_after), (slightly_up, _) = (after_attempt(NEW_LEARNER, p, True) for p in (hard, easy))
    down, easy_after = after_attempt(NEW_LEARNER, easy, False)
    assert down.value < NEW_LEARNER.value < slightly_up.value < up.value
    assert hard_after.value < hard.value
    assert easy_after.value > easy.value
    assert up.doubt < NEW_LEARNER.doubt


@pytest.mark.parametrize("rating", [700, 1200, 1700])
def test_puzzles_are_served_a_little_below_the_learners_rating(rating):
    served = [choose_puzzle(EVERY, rating, {}, Random(seed)).rating for seed in range(30)]
    assert sum(served) / 30 == pytest.approx(rating - 150, abs=40)


def test_a_puzzle_is_served_by_the_rating_that_it_has_come_to():
    few = sorted(EVERY, key=lambda puzzle: puzzle.rating)[:50]
    moved = {puzzle.id: 1500 for puzzle in few[:5]}
    assert choose_puzzle(few, 1650, moved, Random(0)) in few[:5]
    assert choose_puzzle([], 1650, moved, Random(0)) is None


@pytest.mark.full
def test_simulated_learners_are_rated_in_order():
    careers = [career(LEVELS[level], Random(level)) for level in (1, 3, 5)]
    assert careers == sorted(careers)
