"""This module makes what is shown and said about the answer to an exercise."""

from functools import partial

from goldpoint.coach.wording.cube import advice_name
from goldpoint.course.exercises import PlayExercise, RuleExercise
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side
from goldpoint.rules.side_names import BLACK
from goldpoint.services.training.marking import Marking
from goldpoint.web.board.addresses import address_of_verdict, comparison_address
from goldpoint.web.board.pictures import could_roll, cube_pictures, picture, twin_pictures
from goldpoint.web.board.wire import CoachCard, Picture
from goldpoint.web.http.rendering import render, spoken
from goldpoint.web.training import wire
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import YOUR_PLAY


def feedback(
    marking: Marking,
    tally: str = "",
    note: str = "",
    own_note: str = "",
    lead: str = "",
    ends_a_lesson: bool = False,
) -> wire.Feedback:
    """Make the card on an answer. `note` is the site's remark, and `own_note` is the learner's.

    `lead` goes before the coach's words, so that a small screen shows it too.
    """
    exercise, pictures = marking.exercise, {}
    answer = say(Message.of("feedback.answer"))
    if marking.play and isinstance(exercise, PlayExercise) and not marking.is_right:
        drawn = partial(
            picture, exercise.position, exercise.roll, mover=Side.WHITE, viewer=Side.WHITE
        )
        pictures["other"] = drawn(marking.play, caption=say(Message.of("feedback.played")))
        if isinstance(exercise, RuleExercise):
            pictures["best"] = drawn(exercise.answers[0], caption=answer)
        elif marking.verdict:
            pictures["best"] = drawn(marking.verdict.best, caption=answer)
    elif marking.comment:
        worse = marking.comment.worse
        drawn = partial(picture, worse.position, worse.roll, mover=Side.WHITE, viewer=Side.WHITE)
        pictures["other"] = drawn(worse.play, caption=say(Message.of("feedback.to_avoid")))
        pictures["best"] = drawn(worse.best, caption=answer)
    name = Message.of("play_name.to_avoid") if marking.is_right else Message.of("play_name.yours")
    pictures |= twin_pictures(marking.comment, Side.WHITE, Side.WHITE, name)
    if marking.cube:
        pictures |= cube_pictures(marking.cube.game, marking.cube_comment, Side.WHITE)
    if marking.punishment:
        pictures["reply"] = _reply(*marking.punishment)
    judged, verdict = marking.verdict or marking.cube, marking.verdict
    compare = (
        comparison_address(verdict, Side.WHITE, Side.WHITE)
        if verdict and verdict.is_decision
        else None
    )
    words, controls = (
        render(
            f"training/{part}.html",
            exercise=exercise,
            marking=marking,
            said=marking.comment,
            pictures=pictures,
            note=note,
            lead=lead,
            own_note=own_note,
            ends_a_lesson=ends_a_lesson,
            compare=compare,
            cube_advice=marking.cube and advice_name(marking.cube),
            analyse=judged and address_of_verdict(judged),
        )
        for part in ("feedback", "feedback_controls")
    )
    shown_first = next((key for key in ("reply", "other") if key in pictures), None)
    card = CoachCard(
        kind="answer",
        seq=0,
        side=Side.WHITE,
        html=words + controls,
        spoken=spoken(words),
        pictures=pictures,
        plays_out=None if marking.is_right else shown_first,
    )
    return wire.Feedback(is_right=marking.is_right, card=card, tally=tally)


def _reply(result: Position, roll: Roll, play: Play) -> Picture:
    caption = could_roll(BLACK, roll, play, after=YOUR_PLAY)
    return picture(result.flipped(), roll, play, Side.BLACK, Side.WHITE, caption)
