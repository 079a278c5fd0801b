"""Marking the answer to any exercise."""

from collections.abc import Sequence
from typing import NamedTuple

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.book import BookEntry
from goldpoint.coach.commentary import Comment
from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.cube_commentary import CubeComment
from goldpoint.coach.replies import telling_rolls
from goldpoint.coach.rivals import rival
from goldpoint.coach.shots import danger
from goldpoint.coach.wording.voice import Voice
from goldpoint.course.exercises import (
    CountingExercise,
    CubeExercise,
    Exercise,
    Quantity,
    RuleExercise,
    StrategyExercise,
)
from goldpoint.course.goals import Goal
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import Position
from goldpoint.services.analysis.advisor import Advisor

TO_THE_LEARNER = Voice("you", "Black", worse="your play")
_TO_THE_DOUBLED = Voice("Black", "you")


class Punishment(NamedTuple):
    """A reply that shows what was wrong with an answer."""

    exposed: Position
    """The board that it is played on, seen by the learner."""
    roll: Roll
    play: Play


class Marking(NamedTuple):
    exercise: Exercise
    is_right: bool
    play: Play | None = None
    verdict: Verdict | None = None
    """For a play that the coach judges. If a right answer has a comment, it is on the rival."""
    cube: CubeVerdict | None = None
    cube_comment: CubeComment | None = None
    comment: Comment | None = None
    punishment: Punishment | None = None
    other_book_plays: Sequence[BookEntry] = ()
    """Besides the verdict's best play, when that is the book's."""


def prepare(exercise: Exercise, advisor: Advisor) -> Exercise:
    """Start on an exercise's marking, so that it is ready when the answer comes."""
    if isinstance(exercise, StrategyExercise):
        advisor.prepare(exercise.game)
    elif isinstance(exercise, CubeExercise):
        advisor.prepare_cube_comment(exercise.game)
    return exercise


def mark(
    exercise: Exercise, moves: Sequence[tuple[int, int]], number: int | None, advisor: Advisor
) -> Marking:
    """Mark a play or a choice. Raises an `InputError` if a play is wanted and is not legal."""
    if isinstance(exercise, CountingExercise):
        if number == exercise.answer:
            return Marking(exercise, True)
        is_about_shots = exercise.quantity is Quantity.SHOTS
        hit = _a_hit(exercise.position) if is_about_shots else None
        return Marking(exercise, False, punishment=hit)
    if isinstance(exercise, CubeExercise):
        values = advisor.cube(exercise.game)
        choice = CubeVerdict(exercise.game, values, exercise.actions[bool(number)])
        voice = _TO_THE_DOUBLED if exercise.is_answering else TO_THE_LEARNER
        said = advisor.cube_comment(choice, voice)
        return Marking(exercise, not choice.grade.is_error, cube=choice, cube_comment=said)
    play = play_of_dice(exercise.position, exercise.roll, moves)
    if isinstance(exercise, RuleExercise):
        if exercise.accepts(play):
            return Marking(exercise, True, play)
        hit = _a_hit(play.result) if exercise.goal is Goal.SAFE else None
        return Marking(exercise, False, play, punishment=hit)
    verdict = advisor.judge(exercise.position, exercise.roll, play, exercise.stakes)
    marking = Marking(exercise, not verdict.grade.is_error, play, verdict)
    if verdict.book:
        analysis = advisor.analysis(exercise.position, exercise.roll, exercise.stakes)
        marking = marking._replace(other_book_plays=analysis.other_book_plays(verdict.best))
    return marking if marking.is_right else explained(marking, advisor)


def mark_again(
    exercise: Exercise, moves: Sequence[tuple[int, int]], number: int | None, advisor: Advisor
) -> Marking:
    """Like `mark`, where there was once an error: a right play is explained against its rival."""
    marking = mark(exercise, moves, number, advisor)
    if marking.is_right and isinstance(exercise, StrategyExercise):
        foil = rival(advisor.analysis(exercise.position, exercise.roll, exercise.stakes))
        return explained(marking._replace(verdict=foil), advisor) if foil else marking
    return marking


def explained(marking: Marking, advisor: Advisor) -> Marking:
    """With the coach's comment on its verdict and, if the answer was wrong, the punishment."""
    verdict = marking.verdict
    assert verdict
    if marking.is_right:
        is_best = marking.play is not None and marking.play.result == verdict.best.result
        voice = Voice("you", "Black", better="your play" if is_best else "")
        return marking._replace(comment=advisor.comment(verdict, voice))
    if not verdict.play.result.has_contact:
        return marking._replace(comment=advisor.comment(verdict, TO_THE_LEARNER))
    # One worker finds the punishment while another finds the reason.
    for play in (verdict.best, verdict.play):
        advisor.prepare_replies(play.result, verdict.stakes)
    comment, reply = advisor.comment(verdict, TO_THE_LEARNER), _telling_reply(verdict, advisor)
    return marking._replace(comment=comment, punishment=reply)


def _telling_reply(verdict: Verdict, advisor: Advisor) -> Punishment | None:
    exposed = verdict.play.result
    better = advisor.replies(verdict.best.result, verdict.stakes)
    worse = advisor.replies(exposed, verdict.stakes)
    rolls = telling_rolls(better, worse, 1)
    return Punishment(exposed, rolls[0], worse[rolls[0]].play) if rolls else None


def _a_hit(exposed: Position) -> Punishment | None:
    for roll in (roll for rolls in danger(exposed).rolls.values() for roll in rolls):
        for play in legal_plays(exposed.flipped(), roll):
            if any(step.hit for step in play.steps):
                return Punishment(exposed, roll, play)
    return None
