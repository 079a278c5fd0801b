"""This module marks the answer to any exercise."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from goldpoint.coach.cube_reasons.commentary import CubeComment
from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.book import BookEntry
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.replies import telling_rolls
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.commentary import Comment
from goldpoint.coach.play_reasons.rivals import rival
from goldpoint.coach.positions.shots import danger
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
from goldpoint.engine.protocol import CubeValues
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import Position
from goldpoint.rules.side_names import BLACK
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.problems import Problem
from goldpoint.words.phrases import YOU, YOUR_PLAY

TO_THE_LEARNER = Voice(YOU, BLACK, worse=YOUR_PLAY)
_TO_THE_DOUBLED = Voice(BLACK, YOU)


class Punishment(NamedTuple):
    """A `Punishment` is a reply that shows what was wrong with an answer."""

    exposed: Position
    """The reply is played on the exposed board, which is seen by the learner."""
    roll: Roll
    play: Play


class Marking(NamedTuple):
    exercise: Exercise
    is_right: bool
    play: Play | None = None
    verdict: Verdict | None = None
    """A play that the coach judges has a verdict. If a right answer has a comment, the verdict is
    on the rival."""
    cube: CubeVerdict | None = None
    cube_comment: CubeComment | None = None
    comment: Comment | None = None
    punishment: Punishment | None = None
    other_book_plays: Sequence[BookEntry] = ()
    """When the verdict's best play is the book's, the book's other plays are listed."""
    topic: tuple[str, ...] = ()
    """The topic is the principles that the exercise is there to teach."""
    own: Verdict | CubeVerdict | None = None
    """`own` is the verdict on the answer itself, where the engine has marked it."""


def prepare(exercise: Exercise, advisor: Advisor) -> Exercise:
    """Start on an exercise's marking, so that it is ready when the answer comes."""
    if isinstance(exercise, StrategyExercise):
        advisor.prepare(exercise.game)
        advisor.prepare_checks(exercise.game)
    elif isinstance(exercise, CubeExercise):
        advisor.prepare_cube_comment(exercise.game)
    return exercise


async def mark(
    exercise: Exercise,
    moves: Sequence[tuple[int, int]],
    number: int | None,
    advisor: Advisor,
    topic: tuple[str, ...] = (),
) -> Marking:
    """Mark a play or a choice. Raises an `InputError` if a play is wanted and is not legal."""
    if isinstance(exercise, CountingExercise):
        if number == exercise.answer:
            return Marking(exercise, True)
        is_about_shots = exercise.quantity is Quantity.SHOTS
        hit = _a_hit(exercise.position) if is_about_shots else None
        return Marking(exercise, False, punishment=hit)
    if isinstance(exercise, CubeExercise):
        return await _mark_cube(exercise, number, await advisor.cube(exercise.game), advisor, topic)
    play = play_of_dice(exercise.position, exercise.roll, moves)
    if isinstance(exercise, RuleExercise):
        if exercise.accepts(play):
            return Marking(exercise, True, play)
        hit = _a_hit(play.result) if exercise.goal is Goal.SAFE else None
        return Marking(exercise, False, play, punishment=hit)
    assessment = await advisor.assessment(exercise.position, exercise.roll, exercise.stakes)
    return await _mark_play(
        exercise, play, await advisor.including(assessment, play), advisor, topic
    )


async def mark_again(
    exercise: StrategyExercise | CubeExercise,
    moves: Sequence[tuple[int, int]],
    number: int | None,
    learner: str,
    assessor: Assessor,
) -> Marking:
    """Mark a problem by the learner's assessment of it. A right play is set against its rival."""
    problem, advisor = Problem.in_game(exercise.game), assessor.advisor
    if isinstance(exercise, CubeExercise):
        return await _mark_cube(exercise, number, await assessor.cube(learner, problem), advisor)
    play = play_of_dice(exercise.position, exercise.roll, moves)
    assessment = await assessor.roll(learner, problem, play)
    marking = await _mark_play(exercise, play, assessment, advisor)
    foil = rival(assessment) if marking.is_right else None
    return await explained(marking._replace(verdict=foil), advisor) if foil else marking


async def _mark_cube(
    exercise: CubeExercise,
    number: int | None,
    values: CubeValues,
    advisor: Advisor,
    topic: tuple[str, ...] = (),
) -> Marking:
    choice = CubeVerdict(exercise.game, values, exercise.actions[bool(number)])
    voice = _TO_THE_DOUBLED if exercise.is_answering else TO_THE_LEARNER
    said = await advisor.cube_comment(choice, voice, topic=topic)
    return Marking(exercise, not choice.grade.is_error, cube=choice, cube_comment=said, own=choice)


async def _mark_play(
    exercise: StrategyExercise,
    play: Play,
    assessment: Assessment,
    advisor: Advisor,
    topic: tuple[str, ...] = (),
) -> Marking:
    verdict = assessment.verdict(play)
    marking = Marking(exercise, not verdict.grade.is_error, play, verdict, topic=topic, own=verdict)
    if verdict.book:
        marking = marking._replace(other_book_plays=assessment.other_book_plays(verdict.best))
    return marking if marking.is_right else await explained(marking, advisor)


async def explained(marking: Marking, advisor: Advisor) -> Marking:
    """Add the coach's comment to a marking and, if the answer was wrong, the punishment."""
    verdict = marking.verdict
    assert verdict
    comment_in = partial(advisor.comment, verdict, topic=marking.topic)
    if marking.is_right:
        is_best = marking.play is not None and marking.play.result == verdict.best.result
        voice = Voice(YOU, BLACK, better=YOUR_PLAY if is_best else None)
        return marking._replace(comment=await comment_in(voice))
    if not verdict.play.result.has_contact:
        return marking._replace(comment=await comment_in(TO_THE_LEARNER))
    # One worker finds the punishment while another finds the reason.
    for play in (verdict.best, verdict.play):
        advisor.prepare_replies(play.result, verdict.stakes)
    comment = await comment_in(TO_THE_LEARNER)
    return marking._replace(comment=comment, punishment=await _telling_reply(verdict, advisor))


async def _telling_reply(verdict: Verdict, advisor: Advisor) -> Punishment | None:
    exposed = verdict.play.result
    better = await advisor.replies(verdict.best.result, verdict.stakes)
    worse = await advisor.replies(exposed, verdict.stakes)
    # Against a closed board, no roll shows anything.
    if not any(reply.play.steps for reply in worse.values()):
        return None
    rolls = telling_rolls(better, worse, 1)
    return Punishment(exposed, rolls[0], worse[rolls[0]].play) if rolls else None


def _a_hit(exposed: Position) -> Punishment | None:
    for roll in (roll for rolls in danger(exposed).rolls.values() for roll in rolls):
        for play in legal_plays(exposed.flipped(), roll):
            if any(step.hit for step in play.steps):
                return Punishment(exposed, roll, play)
    return None
