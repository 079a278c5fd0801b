"""An exercise as its page shows it, and what is said about an answer."""

from dataclasses import replace

from goldpoint.coach.commentary import comment
from goldpoint.coach.replies import replies, telling_rolls
from goldpoint.coach.shots import danger
from goldpoint.coach.wording.cube import cube_reasons
from goldpoint.coach.wording.voice import Voice
from goldpoint.course.drills import Drill
from goldpoint.course.exercises import (
    CubeExercise,
    Exercise,
    PlayExercise,
    Quantity,
    Question,
    RuleExercise,
)
from goldpoint.course.goals import Goal
from goldpoint.course.lesson_files import Part, lessons
from goldpoint.course.progress import Unit
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import Position, Side
from goldpoint.rules.record import Record
from goldpoint.services.course import Marking
from goldpoint.services.settings import Settings
from goldpoint.services.table import Options, Table
from goldpoint.web import wire
from goldpoint.web.rendering import render, spoken
from goldpoint.web.views.game import game_page
from goldpoint.web.views.pictures import could_roll, picture

_VOICE = Voice("you", "Black", worse="your play")
_NO_HELP = dict.fromkeys(("coach", "danger", "auto_forced", "auto_bear_off", "one_tap"), False)


def exercise_page(exercise: Exercise, settings: Settings) -> wire.GamePage:
    """A game of one turn, or, for a question, a board on which nothing can move."""
    game = Game(exercise.position, phase=Phase.OVER, stakes=exercise.stakes)
    if isinstance(exercise, PlayExercise):
        game = replace(game, phase=Phase.MOVE, roll=exercise.roll)
    elif isinstance(exercise, CubeExercise):
        game = replace(exercise.game, phase=Phase.OVER)
    table = Table("", Options(), Record.of(game), {}, frozenset(), "")
    page = game_page(table, settings.model_copy(update=_NO_HELP))
    if page.game.cube and isinstance(exercise, CubeExercise):
        page.game.cube.is_offered = exercise.is_answering
    return page


def choices(exercise: Exercise) -> dict[int, str]:
    """The buttons of an exercise in which nothing is moved, by the number that each sends."""
    if isinstance(exercise, CubeExercise):
        return {index: (action or "roll").title() for index, action in enumerate(exercise.actions)}
    return (
        {number: str(number) for number in exercise.choices}
        if isinstance(exercise, Question)
        else {}
    )


def following(unit: Unit, name: str) -> str:
    """The address that comes after an exercise. The rules lead to a game."""
    if isinstance(unit, Drill):
        return f"/course/{unit.name}"
    path = [
        f"/course/{lesson.name}/{exercise}"
        for lesson in lessons().values()
        if lesson.part is unit.part
        for exercise in lesson.exercises
    ]
    path.append("/course/ready" if unit.part is Part.RULES else "/course")
    return path[path.index(f"/course/{unit.name}/{name}") + 1]


def feedback(exercise: Exercise, marking: Marking, evaluator: Evaluator) -> wire.Feedback:
    pictures, said = {}, None
    if marking.play and isinstance(exercise, PlayExercise) and not marking.is_right:
        answer = exercise.answers[0] if isinstance(exercise, RuleExercise) else exercise.answer
        best = marking.verdict.best if marking.verdict else answer
        for key, play, caption in (
            ("other", marking.play, "Your play."),
            ("best", best, "The answer."),
        ):
            pictures[key] = picture(
                exercise.position, exercise.roll, play, Side.WHITE, Side.WHITE, caption
            )
        said = marking.verdict and comment(marking.verdict, evaluator, _VOICE)
    if not marking.is_right and (consequence := _consequence(exercise, marking, evaluator)):
        pictures["reply"] = consequence
    voice = Voice("Black", "you") if marking.cube and marking.cube.is_answer else _VOICE
    reasons = cube_reasons(marking.cube, voice) if marking.cube else []
    words, controls = (
        render(
            f"panels/{part}.html",
            exercise=exercise,
            marking=marking,
            said=said,
            cube_reasons=reasons,
            pictures=pictures,
        )
        for part in ("feedback", "feedback_controls")
    )
    card = wire.Card(
        kind="answer",
        seq=0,
        side=Side.WHITE,
        html=words + controls,
        spoken=spoken(words),
        pictures=pictures,
        plays_out=next((key for key in ("reply", "other") if key in pictures), None),
    )
    return wire.Feedback(is_right=marking.is_right, card=card)


def _consequence(exercise: Exercise, marking: Marking, evaluator: Evaluator) -> wire.Picture | None:
    """Black's punishing reply, where the exercise is about what Black can do."""
    if (verdict := marking.verdict) and verdict.play.result.has_contact:
        better, worse = (
            replies(play.result, verdict.stakes, evaluator) for play in (verdict.best, verdict.play)
        )
        rolls = telling_rolls(better, worse, 1)
        return _reply(verdict.play.result, rolls[0], worse[rolls[0]].play) if rolls else None
    if isinstance(exercise, Question) and exercise.quantity is Quantity.SHOTS:
        return _a_hit(exercise.position)
    if isinstance(exercise, RuleExercise) and exercise.goal is Goal.SAFE and marking.play:
        return _a_hit(marking.play.result)
    return None


def _a_hit(exposed: Position) -> wire.Picture | None:
    for roll in (roll for rolls in danger(exposed).rolls.values() for roll in rolls):
        for play in legal_plays(exposed.flipped(), roll):
            if any(step.hit for step in play.steps):
                return _reply(exposed, roll, play)
    return None


def _reply(result: Position, roll: Roll, play: Play) -> wire.Picture:
    caption = could_roll("Black", roll, play)
    return picture(result.flipped(), roll, play, Side.BLACK, Side.WHITE, caption)
