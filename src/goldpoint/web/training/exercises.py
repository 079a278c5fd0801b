"""This module describes an exercise for its page."""

from collections.abc import Sequence
from typing import NamedTuple

from goldpoint.course.drills import Drill
from goldpoint.course.exercises import (
    CountingExercise,
    CubeExercise,
    Exercise,
    PlayExercise,
    Quantity,
)
from goldpoint.course.lesson_files import Part, lessons
from goldpoint.course.progress import Progress, Unit
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.services.people.settings import Settings
from goldpoint.web.board.graph import common_refusals, graph_view
from goldpoint.web.board.pictures import board
from goldpoint.web.board.wire import Score
from goldpoint.web.http.rendering import render
from goldpoint.web.training import wire
from goldpoint.words.catalogue import say

_OF_PIPS = (Quantity.PIPS, Quantity.LEAD)


class ExerciseFrame(NamedTuple):
    """An `ExerciseFrame` is what surrounds an exercise on its page."""

    title: str
    following: str
    """The learner goes to this address next."""
    tally: str = ""
    steps: Sequence[tuple[str, bool]] = ()
    """Each step is an address in a lesson, and whether it is solved. Only in a lesson
    is a miss tried again."""
    section: str = ""
    hides_trays: bool = False
    shows_pips: bool = True
    place: str = "/learn"
    """The place says which of the site's four parts the exercise is in."""
    removal: str = ""
    """If the exercise is a card, this address removes it."""


def unit_frame(unit: Unit, name: str, progress: Progress) -> ExerciseFrame:
    frame = ExerciseFrame(
        unit.title, _following(unit, name), section=unit.section, hides_trays=unit.hides_trays
    )
    if isinstance(unit, Drill):
        tally = say(
            Message.of("tally.drill", solved=progress.rounds(unit).solved, total=unit.needed)
        )
        return frame._replace(tally=tally, shows_pips=False)
    done = progress.solved(unit.name)
    steps = [(f"/course/{unit.name}/{each}", each in done) for each in unit.exercises]
    exercise = unit.exercises[name]
    asks_for_pips = isinstance(exercise, CountingExercise) and exercise.quantity in _OF_PIPS
    return frame._replace(steps=steps, shows_pips=not (unit.part is Part.RULES or asks_for_pips))


def tally_after_answer(unit: Unit, progress: Progress) -> str:
    """Say how a drill's round stands once an answer is counted. A lesson gets an empty text."""
    if not isinstance(unit, Drill):
        return ""
    rounds = progress.rounds(unit)
    if rounds.has_just_finished:
        return say(Message.of("tally.drill_done", total=unit.needed))
    return say(Message.of("tally.drill", solved=rounds.solved, total=unit.needed))


def exercise_page(frame: ExerciseFrame, exercise: Exercise, settings: Settings) -> str:
    view = exercise_view(exercise, allows_retry=bool(frame.steps))
    return render(
        "training/exercise.html",
        settings=settings,
        can_reload=True,
        frame=frame,
        exercise=exercise,
        choices=_choices(exercise),
        page=wire.ExercisePage(exercise=view, settings=settings, refusals=common_refusals()),
    )


def exercise_view(exercise: Exercise, allows_retry: bool) -> wire.ExerciseView:
    """Describe an exercise with the learner as White. Black is the mover only if it has doubled."""
    is_doubled = isinstance(exercise, CubeExercise) and exercise.is_answering
    position, stakes = exercise.position, exercise.stakes
    roll = exercise.roll if isinstance(exercise, PlayExercise) else None
    cube = None
    if stakes.cube:
        cube = wire.ExerciseCube(
            value=stakes.cube.value, owner=stakes.cube.owner, is_offered=is_doubled
        )
    return wire.ExerciseView(
        board=board(position, Side.WHITE),
        earlier_board=board(exercise.earlier, Side.WHITE) if exercise.earlier else None,
        position=format_position_id(position),
        mover=Side.BLACK if is_doubled else Side.WHITE,
        viewer=Side.WHITE,
        dice=list(roll.dice) if roll else [],
        graph=graph_view(position, roll) if roll else None,
        cube=cube,
        score=Score(white=stakes.score(Side.WHITE), black=stakes.score(Side.BLACK)),
        match_length=stakes.length,
        is_crawford=stakes.crawford,
        allows_retry=allows_retry,
    )


def _choices(exercise: Exercise) -> dict[int, str]:
    """Label the buttons of an exercise in which nothing is moved, by the number that each sends."""
    if isinstance(exercise, CubeExercise):
        labels = (Message(f"exercise_choice.{action or 'roll'}") for action in exercise.actions)
        return dict(enumerate(map(say, labels)))
    numbers = exercise.choices if isinstance(exercise, CountingExercise) else ()
    return {number: str(number) for number in numbers}


def _following(unit: Unit, name: str) -> str:
    """Give the address after an exercise. The lessons on the rules run together, up to a game."""
    if isinstance(unit, Drill):
        return f"/course/{unit.name}/next"
    is_rule = unit.part is Part.RULES
    run = [each for each in lessons().values() if each.part is Part.RULES] if is_rule else [unit]
    path = [f"/course/{lesson.name}/{exercise}" for lesson in run for exercise in lesson.exercises]
    path.append("/course/ready" if is_rule else f"/course/{unit.name}/next")
    return path[path.index(f"/course/{unit.name}/{name}") + 1]
