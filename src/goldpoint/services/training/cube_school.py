"""The cube school counts races, and drills the chances, the double and the take together."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from goldpoint.coach.cube_reasons.commentary import CubeComment
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.wording.voice import BY_COLOUR
from goldpoint.course.cube_school.races import Race
from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.engine.protocol import CubeValues
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.days import note_practice
from goldpoint.services.threads import in_thread
from goldpoint.services.training.rows import CubeEstimateRow, undamaged
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.times import microseconds
from goldpoint.store.training import cube_estimates

_LONG_RACE = 40
"""Below this many pips the rolls that are left count for more than any count of pips."""


class CountedRace(NamedTuple):
    game: Game
    """The game is for money, with White on roll and free to double."""
    race: Race
    values: CubeValues
    another: str
    """`another` is the ID of the next example race."""

    @property
    def is_short(self) -> bool:
        return self.race.roller.pips < _LONG_RACE


class CubeGuess(NamedTuple):
    wins: int
    doubles: bool
    takes: bool


class Reckoning(NamedTuple):
    """A `Reckoning` sets an answer in the drill beside what is right."""

    answer: CubeEstimateRow
    verdict: CubeVerdict
    comment: CubeComment
    all_answers: list[CubeEstimateRow]
    """The learner's last answer to each position is listed, the earliest first."""


@dataclass(frozen=True)
class CubeSchool:
    """`CubeSchool` counts races, and sets and marks the drill's positions.

    A method that takes a puzzle's id raises `NotFoundError` unless that puzzle is about the cube.
    """

    database: Database
    advisor: Advisor
    clock: Callable[[], datetime]

    async def race(self, position_id: str) -> CountedRace:
        """Count the race in an ID, or an example. Raises an `InputError` unless it is a race."""
        position_id = position_id or _races()[0]
        start = read_start(position_id)
        if start.position.has_contact:
            raise InvalidError("invalid_position.no_race")
        is_redouble = start.stakes.cube is not None and start.stakes.cube.owner is Side.WHITE
        stakes = Stakes(Cube(2, Side.WHITE) if is_redouble else Cube())
        game = Game(start.position, phase=Phase.ROLL, stakes=stakes)
        another = _race_after(position_id)
        return CountedRace(game, Race.of(game.position), await self.advisor.cube(game), another)

    def answers(self, learner: str) -> list[CubeEstimateRow]:
        """List the learner's last answer to each position, the earliest first."""
        with self.database.reading() as connection:
            stored = cube_estimates.after(connection, learner, "", len(puzzles()))
        return sorted(undamaged(CubeEstimateRow, stored), key=lambda each: each.moment)

    def next_position(self, learner: str) -> Puzzle:
        """Choose an unanswered position or, once there is none, the one answered longest ago."""
        return _due_position(learner, self.answers(learner))

    def is_asked(self, learner: str, name: str) -> bool:
        """Tell whether an answer to a position would count: it is a first one, or is due again."""
        answers = self.answers(learner)
        is_new = all(each.puzzle != name for each in answers)
        return is_new or _due_position(learner, answers).id == name

    async def open(self, name: str) -> Game:
        game = _position(name).game
        self.advisor.prepare_cube_comment(game)
        return game

    async def answer(self, learner: str, name: str, estimate: CubeGuess) -> None:
        """Mark and store an answer. A repeat counts only if its position is the one that is due."""
        game = _position(name).game
        values = await self.advisor.cube(game)
        double = CubeVerdict(game, values, CubeAction.DOUBLE if estimate.doubles else None)
        reply = CubeAction.TAKE if estimate.takes else CubeAction.PASS
        take = CubeVerdict(game.after(CubeAction.DOUBLE), values, reply)
        row = CubeEstimateRow(
            puzzle=name,
            estimate=estimate.wins,
            truth=round(100 * values.chances.win, 1),
            doubles=estimate.doubles,
            takes=estimate.takes,
            is_double_right=not double.grade.is_error,
            is_take_right=not take.grade.is_error,
            moment=microseconds(self.clock()),
        )
        await in_thread(self._count, learner, row)

    async def reckoning(self, learner: str, name: str) -> Reckoning | None:
        """Set the learner's answer to a position beside the truth.

        Returns None until they have answered it.
        """
        game, answers = _position(name).game, await in_thread(self.answers, learner)
        answer = next((each for each in answers if each.puzzle == name), None)
        if answer is None:
            return None
        verdict = CubeVerdict.advised(game, await self.advisor.cube(game))
        said = await self.advisor.cube_comment(verdict, BY_COLOUR, has_what_if=False)
        return Reckoning(answer, verdict, said, answers)

    def _count(self, learner: str, row: CubeEstimateRow) -> None:
        if self.is_asked(learner, row.puzzle):
            with self.database.writing() as connection:
                learners.lock(connection, learner)
                cube_estimates.put(connection, learner, [row.model_dump()])
                note_practice(connection, learner, self.clock())


def _due_position(learner: str, answers: list[CubeEstimateRow]) -> Puzzle:
    answered = {each.puzzle: each.moment for each in answers}
    order = list(_positions().values())
    Random(learner).shuffle(order)
    return min(order, key=lambda each: answered.get(each.id, -1))


def _position(name: str) -> Puzzle:
    if name not in _positions():
        raise NotFoundError("not_found.puzzle")
    return _positions()[name]


@cache
def _positions() -> dict[str, Puzzle]:
    """Index the puzzles about the cube by id, keeping one for each position."""
    by_position = {each.position: each for each in puzzles().values() if each.roll is None}
    return {each.id: each for each in by_position.values()}


def _race_after(position_id: str) -> str:
    """Find the example race after this one, or the first if this is the last or is not one."""
    return dict(pairwise(_races())).get(position_id, _races()[0])


@cache
def _races() -> list[str]:
    races = (each for each in _positions().values() if each.kind in (Kind.RACE, Kind.BEAR_OFF))
    return [
        each.position for each in races if Race.of(each.game.position).roller.pips >= _LONG_RACE
    ]
