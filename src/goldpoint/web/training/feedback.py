"""What is shown and said about the answer to an exercise."""

from functools import partial

from goldpoint.coach.commentary import comment
from goldpoint.coach.replies import replies, telling_rolls
from goldpoint.coach.shots import danger
from goldpoint.coach.wording.cube import cube_reasons
from goldpoint.coach.wording.voice import Voice
from goldpoint.course.exercises import (
    CountingExercise,
    Exercise,
    PlayExercise,
    Quantity,
    RuleExercise,
)
from goldpoint.course.goals import Goal
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import Position, Side
from goldpoint.services.training.marking import Marking
from goldpoint.web.board.pictures import could_roll, picture
from goldpoint.web.board.wire import CoachCard, Picture
from goldpoint.web.http.rendering import render, spoken
from goldpoint.web.training import wire

_VOICE = Voice("you", "Black", worse="your play")


def feedback(exercise: Exercise, marking: Marking, evaluator: Evaluator) -> wire.Feedback:
    pictures, said = {}, None
    if marking.play and isinstance(exercise, PlayExercise) and not marking.is_right:
        drawn = partial(
            picture, exercise.position, exercise.roll, mover=Side.WHITE, viewer=Side.WHITE
        )
        pictures["other"] = drawn(marking.play, caption="This is what you played.")
        if isinstance(exercise, RuleExercise):
            pictures["best"] = drawn(exercise.answers[0], caption="This is the answer.")
        elif marking.verdict:
            pictures["best"] = drawn(marking.verdict.best, caption="This is the answer.")
            said = comment(marking.verdict, evaluator, _VOICE)
    if not marking.is_right and (consequence := _consequence(exercise, marking, evaluator)):
        pictures["reply"] = consequence
    voice = Voice("Black", "you") if marking.cube and marking.cube.is_answer else _VOICE
    reasons = cube_reasons(marking.cube, voice) if marking.cube else []
    words, controls = (
        render(
            f"training/{part}.html",
            exercise=exercise,
            marking=marking,
            said=said,
            cube_reasons=reasons,
            pictures=pictures,
        )
        for part in ("feedback", "feedback_controls")
    )
    card = CoachCard(
        kind="answer",
        seq=0,
        side=Side.WHITE,
        html=words + controls,
        spoken=spoken(words),
        pictures=pictures,
        plays_out=next((key for key in ("reply", "other") if key in pictures), None),
    )
    return wire.Feedback(is_right=marking.is_right, card=card)


def _consequence(exercise: Exercise, marking: Marking, evaluator: Evaluator) -> Picture | None:
    """Black's punishing reply, where the exercise is about what Black can do."""
    if (verdict := marking.verdict) and verdict.play.result.has_contact:
        better, worse = (
            replies(play.result, verdict.stakes, evaluator) for play in (verdict.best, verdict.play)
        )
        rolls = telling_rolls(better, worse, 1)
        return _reply(verdict.play.result, rolls[0], worse[rolls[0]].play) if rolls else None
    if isinstance(exercise, CountingExercise) and exercise.quantity is Quantity.SHOTS:
        return _a_hit(exercise.position)
    if isinstance(exercise, RuleExercise) and exercise.goal is Goal.SAFE and marking.play:
        return _a_hit(marking.play.result)
    return None


def _a_hit(exposed: Position) -> Picture | None:
    for roll in (roll for rolls in danger(exposed).rolls.values() for roll in rolls):
        for play in legal_plays(exposed.flipped(), roll):
            if any(step.hit for step in play.steps):
                return _reply(exposed, roll, play)
    return None


def _reply(result: Position, roll: Roll, play: Play) -> Picture:
    caption = could_roll("Black", roll, play)
    return picture(result.flipped(), roll, play, Side.BLACK, Side.WHITE, caption)
