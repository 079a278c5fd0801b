"""This module makes a puzzle of a choice with the cube, if it is clear but not obvious."""

from collections.abc import Iterator

from goldpoint.coach.cube_reasons import cube_principle
from goldpoint.coach.grading.cube import PASS, CubeVerdict, gain_from_doubling
from goldpoint.coach.positions.kinds import kind_of
from goldpoint.course.puzzles.puzzle import CubeChoice, Puzzle
from goldpoint.engine.protocol import CubeValues
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import Stakes
from harness.sparring import engine
from tools.puzzles.difficulty import rating_of_cube
from tools.puzzles.plays import puzzle_id

_LEAST_MARGIN, _MOST_MARGIN = 0.08, 0.4
"""Engines differ more about the cube than about plays, so the least margin is twice a mistake."""
_TEMPTS_TO_DOUBLE = 0.53
"""A player is tempted to double only with at least this chance of winning."""
_CHOICES: dict[CubeAction | None, tuple[CubeChoice, CubeChoice]] = {
    CubeAction.DOUBLE: ("double", "no double"),
    None: ("no double", "double"),
    CubeAction.TAKE: ("take", "pass"),
    CubeAction.PASS: ("pass", "take"),
}


def likely_verdicts(position: Position, stakes: Stakes) -> Iterator[CubeVerdict]:
    """Yield each side's choice that looks fit for a puzzle, without looking ahead."""
    values = engine().cube(position, stakes, 1)
    for phase in (Phase.ROLL, Phase.DOUBLED):
        verdict = CubeVerdict.advised(Game(position, phase=phase, stakes=stakes), values)
        if _is_fit(verdict):
            yield verdict


def cube_puzzle(likely: CubeVerdict) -> Puzzle | None:
    """Make a puzzle of a likely verdict, or return None if the full search disagrees."""
    game = likely.game
    verdict = CubeVerdict.advised(game, engine().cube(game.position, game.stakes))
    if verdict.best is not likely.best or not _is_fit(verdict):
        return None
    identifier = format_id(Game(game.position, phase=Phase.ROLL, stakes=game.stakes))
    answer, tempting = _CHOICES[verdict.best]
    return Puzzle(
        id=puzzle_id(identifier, game.phase),
        position=identifier,
        answer=answer,
        tempting=tempting,
        losses={answer: 0, tempting: round(verdict.margin, 3)},
        principle=cube_principle(verdict, engine()),
        kind=kind_of(game.position),
        rating=rating_of_cube(verdict.margin, answer),
    )


def _is_fit(verdict: CubeVerdict) -> bool:
    is_clear = _LEAST_MARGIN <= verdict.margin <= _MOST_MARGIN
    return is_clear and _would_be_asked(verdict.values, verdict.is_answer)


def _would_be_asked(values: CubeValues, is_answer: bool) -> bool:
    if is_answer:
        return gain_from_doubling(values) >= -_LEAST_MARGIN or values.double_take > PASS
    return gain_from_doubling(values) > 0 or values.chances.win >= _TEMPTS_TO_DOUBLE
