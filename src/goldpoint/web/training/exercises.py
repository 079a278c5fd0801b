"""An exercise as its page shows it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from goldpoint.course.drills import Drill
from goldpoint.course.exercises import (
    CountingExercise,
    CubeExercise,
    Exercise,
    PlayExercise,
)
from goldpoint.course.lesson_files import Part, lessons
from goldpoint.course.progress import Progress, Unit
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.record import Record
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.table import Options, Table
from goldpoint.web.http.rendering import render
from goldpoint.web.play.game import game_page
from goldpoint.web.play.wire import GamePage

_NO_HELP = dict.fromkeys(("coach", "danger", "auto_forced", "auto_bear_off", "one_tap"), False)


class ExerciseFrame(NamedTuple):
    """What surrounds an exercise on its page."""

    title: str
    following: str
    """The address that comes next."""
    tally: str = ""
    steps: Sequence[tuple[str, bool]] = ()
    """A lesson's addresses, and whether each is solved. Only in a lesson is a miss tried again."""
    section: str = ""
    hides_trays: bool = False
    shows_pips: bool = True


def unit_frame(unit: Unit, name: str, progress: Progress) -> ExerciseFrame:
    frame = ExerciseFrame(
        unit.title, _following(unit, name), section=unit.section, hides_trays=unit.hides_trays
    )
    if isinstance(unit, Drill):
        solved, total = progress.tally(unit)
        return frame._replace(
            tally=f"{'✓ ' * (solved == total)}{solved} of {total}", shows_pips=False
        )
    done = progress.solved(unit.name)
    steps = [(f"/course/{unit.name}/{each}", each in done) for each in unit.exercises]
    return frame._replace(steps=steps, shows_pips=unit.part is not Part.RULES)


def exercise_page(frame: ExerciseFrame, exercise: Exercise, settings: Settings) -> str:
    return render(
        "training/exercise.html",
        settings=settings,
        frame=frame,
        exercise=exercise,
        choices=_choices(exercise),
        page=_game_page(exercise, settings),
    )


def _game_page(exercise: Exercise, settings: Settings) -> GamePage:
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


def _choices(exercise: Exercise) -> dict[int, str]:
    """The buttons of an exercise in which nothing is moved, by the number that each sends."""
    if isinstance(exercise, CubeExercise):
        return {index: (action or "roll").title() for index, action in enumerate(exercise.actions)}
    numbers = exercise.choices if isinstance(exercise, CountingExercise) else ()
    return {number: str(number) for number in numbers}


def _following(unit: Unit, name: str) -> str:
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
