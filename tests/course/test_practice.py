"""In a practice position the goal, the note, the hint and the coach agree, whatever the roll."""

from random import Random

import pytest

from goldpoint.coach.grading.analysis import analyse
from goldpoint.course.goals import Goal
from goldpoint.course.practice import practices
from goldpoint.course.reach import was_out_of_reach, was_passed_over
from goldpoint.rules.actions import Moved, Rolled
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from harness.sparring import engine
from tests.course.race_odds import race_odds

ODDS_TOLERANCE = 0.05
"""The hint plays to win the race, which is not quite the same as finishing by a given turn."""


def is_race(practice):
    return practice.goal in (Goal.HOME, Goal.OFF)


def told_by_the_note(practice, plays):
    """The plays that follow the note, of those that serve the goal."""
    if practice.goal is Goal.HIT:
        furthest = max(furthest_hit(play) for play in plays)
        return [play for play in plays if furthest_hit(play) == furthest]
    return plays


def dice_that_take_off(position, play):
    """Leaving out a die that can only do so because another has moved a checker first."""
    return sum(not step.target and position.own[step.origin] > 0 for step in play.steps)


def furthest_hit(play):
    return max(step.target for step in play.steps if step.hit)


def disagreements(practice, position, roll, number):
    """How the hint or the coach would work against the goal, in White's turn of that number."""
    analysis = analyse(position, roll, engine())
    plays = legal_plays(position, roll) or [analysis.best]
    if practice.turns is None:
        wins = {play: analysis.judge(play, engine()).chances.win for play in plays}
        most = max(dice_that_take_off(position, play) for play in plays)
        serving = [play for play in plays if dice_that_take_off(position, play) == most]
        is_hint_fit = wins[analysis.best] >= max(wins.values()) - 0.01
    elif is_race(practice):
        odds = {play: race_odds(practice, play.result, practice.turns - number) for play in plays}
        serving = [play for play in plays if odds[play] == max(odds.values()) > 0]
        is_hint_fit = odds[analysis.best] >= max(odds.values()) - ODDS_TOLERANCE
    else:
        serving = [play for play in plays if practice.is_met(position, play.result)]
        is_hint_fit = analysis.best in serving
    if not serving:
        return []
    found = [] if is_hint_fit else [f"{roll}: the hint is {analysis.best.moves} in {position}"]
    told = told_by_the_note(practice, serving)
    if all(analysis.judge(play, engine()).grade.is_error for play in told):
        found.append(f"{roll}: {told[0].moves} is an error in {position}")
    return found


def best_at_a_glance(position, plays):
    chances = engine().evaluate([play.result for play in plays], 1)
    return max(zip((each.equity for each in chances), plays, strict=True))[1]


def played_out(practice, seed, choose=best_at_a_glance):
    """A game up to its outcome, in which `choose` picks White's plays. None follows the hint."""
    chance, record = Random(seed), Record.of(Game(practice.position, phase=Phase.ROLL))
    while not (outcome := practice.outcome(record)):
        roll, game = Roll.of(chance.randint(1, 6), chance.randint(1, 6)), record.game
        chooser = choose if game.turn is Side.WHITE else best_at_a_glance
        plays = legal_plays(game.position, roll)
        if not plays:
            moves = ()
        elif chooser:
            moves = chooser(game.position, plays).moves
        else:
            moves = analyse(game.position, roll, engine()).best.moves
        record = record.after(Rolled(roll)).after(Moved(moves))
    return outcome


@pytest.mark.full
@pytest.mark.parametrize("name", practices())
def test_with_every_first_roll_the_hint_and_the_coach_serve_the_goal(name):
    practice = practices()[name]
    assert not (is_race(practice) and practice.position.has_contact)
    found = (disagreements(practice, practice.position, roll, 1) for roll in ROLLS)
    assert [each for of_roll in found for each in of_roll] == []


@pytest.mark.full
@pytest.mark.parametrize("name", [name for name, each in practices().items() if each.turns != 1])
def test_in_later_turns_the_hint_and_the_coach_serve_the_goal(name):
    practice = practices()[name]
    later = [
        (turn.position, turn.roll, number)
        for seed in range(40)
        for number, turn in enumerate(played_out(practice, seed).turns[1:], 2)
    ]
    faulty = [found for turn in later if (found := disagreements(practice, *turn))]
    assert len(later) >= 20
    # Black's play can bring about a position that is an exception to any rule of thumb.
    assert len(faulty) <= len(later) // 30, faulty


@pytest.mark.full
@pytest.mark.parametrize("name", practices())
def test_the_hint_reaches_the_goal_unless_the_dice_give_it_no_chance(name):
    practice = practices()[name]
    outcomes = [played_out(practice, seed, None) for seed in range(100)]
    missed = [outcome for outcome in outcomes if not outcome.is_reached]
    assert sum(was_passed_over(practice, outcome.turns) for outcome in missed) <= 2
    # Skill, and not luck, must decide a goal that one bad roll can spoil.
    if practice.must_hold:
        assert len(missed) <= 12


def can_be_reached(practice, position, rolls):
    """By trying every play, with Black standing still."""
    boards = {position}
    for roll in rolls:
        pairs = [(b, play.result) for b in boards for play in legal_plays(b, roll)]
        if any(practice.is_met(*pair) for pair in pairs):
            return True
        boards = {result for _, result in pairs}
        if practice.goal is Goal.HOME:
            # Where a checker stands at home makes no difference.
            boards = {board.own[7:]: board for board in boards}.values()
    return False


@pytest.mark.full
@pytest.mark.parametrize("name", ["hit", "hit-runner", "hit-late", "home-gammon", "bearoff-gaps"])
def test_the_dice_are_blamed_just_when_no_play_of_them_reaches_the_goal(name):
    practice, answers = practices()[name], set()
    for seed in range(30):
        outcome = played_out(practice, seed, lambda _, plays: plays[-1])
        rolls = [turn.roll for turn in outcome.turns]
        if not outcome.is_reached:
            is_blamed = was_out_of_reach(practice, outcome.turns)
            assert is_blamed != can_be_reached(practice, practice.position, rolls), rolls
            answers.add(is_blamed)
    assert answers == {True, False}


@pytest.mark.parametrize("name", ["bar", "bar-last", "home-past", "bearoff-contact"])
def test_the_dice_are_not_blamed_for_a_chance_that_was_passed_over(name):
    practice, passed_over = practices()[name], 0

    def stray(position, plays):
        return min(plays, key=lambda play: practice.is_met(position, play.result))

    for outcome in (played_out(practice, seed, stray) for seed in range(12)):
        turns = outcome.turns[-1:] if practice.must_hold else outcome.turns
        had_chance = any(can_be_reached(practice, turn.position, [turn.roll]) for turn in turns)
        if had_chance and not outcome.is_reached:
            assert not was_out_of_reach(practice, outcome.turns)
            assert was_passed_over(practice, outcome.turns)
            passed_over += 1
    assert passed_over
