"""This module finds a twin board: the smallest change after which the worse play is no error."""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import chain, zip_longest

from goldpoint.coach.grading.assessment import ADVICE_DEPTH, FIRST_DEPTH
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.reasons import Explanation
from goldpoint.coach.play_reasons.score import CUBE, Blame
from goldpoint.coach.principles.edits import EDITS
from goldpoint.coach.principles.pairs import Pair
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.errors import GoldpointError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play
from goldpoint.rules.position import BAR, POINTS, Position, Side, opposite
from goldpoint.rules.stakes import Cube, Stakes

NO_GAMMONS = "no_gammons"
"""This edit makes the game the last of a match, and leaves the board alone."""

_LEAST_GAP = Grade.INACCURACY.floor
_DOUBT = 0.03
"""A gap may shrink by this much when the engine looks a roll further."""
_MOST_SEARCHED = 4


@dataclass(frozen=True, slots=True)
class Twin:
    """A `Twin` is a board that differs in one respect, with the same two plays made on it."""

    edit: str
    position: Position
    stakes: Stakes
    best: Play
    played: Play
    changed: tuple[int, ...]
    """These places have gained a checker."""

    @property
    def game(self) -> Game:
        """Set up the twin as a game before the roll, with the mover as White."""
        return Game(self.position, phase=Phase.ROLL, stakes=self.stakes)

    @property
    def pair(self) -> Pair:
        return Pair(self.position, self.best.result, self.played.result)


@dataclass(frozen=True, slots=True)
class WhatIf:
    twin: Twin
    gap: float
    """The real board's best play leads by this much on the twin, or trails if it is negative."""

    @property
    def change(self) -> Message:
        return Message(f"edit.{self.twin.edit}")

    @property
    def outcome(self) -> Message:
        return Message.of("what_if.turned") if self.is_turned else Message.of("what_if.level")

    @property
    def is_turned(self) -> bool:
        return self.gap <= -_LEAST_GAP


@cache
def circumstances() -> dict[str, list[str]]:
    """Load the edits that each principle's what-if may make, by the principle's id."""
    return tomllib.loads(files(__package__).joinpath("what_ifs.toml").read_text("utf-8"))


def what_if(explanation: Explanation, evaluator: Evaluator) -> WhatIf | None:
    """Find the smallest change that makes the worse play the better, or else levels the two."""
    worse = explanation.worse
    most, level, searched = min(_LEAST_GAP, worse.loss / 2), None, 0
    for twin in twins_of(explanation):
        if not explanation.blame and _gap(twin, FIRST_DEPTH, evaluator) >= most + _DOUBT:
            continue
        found = WhatIf(twin, _gap(twin, ADVICE_DEPTH, evaluator))
        if found.is_turned:
            return found
        # Without gammons, all the plays of a lost game are level, and that teaches nothing.
        if level is None and found.gap < most and twin.edit != NO_GAMMONS:
            level = found
        if (searched := searched + 1) == _MOST_SEARCHED:
            break
    return level


def twins_of(explanation: Explanation) -> Iterator[Twin]:
    """Yield the twins that the principle's edits make, taking a step of each edit in turn."""
    worse, principle = explanation.worse, explanation.principle
    if explanation.blame:
        return iter([_twin_at(worse, explanation.blame)])
    edits = circumstances().get(principle.id, []) if principle else []
    series = [twins_by(edit, worse, explanation.pair) for edit in edits]
    return filter(None, chain.from_iterable(zip_longest(*series)))


def twins_by(edit: str, worse: Verdict, pair: Pair) -> Iterator[Twin]:
    """Yield a twin for each step of an edit that leaves both plays legal, with the same hits."""
    if edit == NO_GAMMONS:
        yield Twin(edit, worse.position, Stakes(Cube(), length=1), worse.best, worse.play, ())
        return
    for position in EDITS[edit](pair):
        with suppress(GoldpointError):
            best, played = (
                play_of_dice(position, worse.roll, play.moves) for play in (worse.best, worse.play)
            )
            is_alike = (best.steps, played.steps) == (worse.best.steps, worse.play.steps)
            if is_alike and position.has_contact == pair.position.has_contact:
                changed = _gained(worse.position, position)
                yield Twin(edit, position, worse.stakes, best, played, changed)


def _twin_at(worse: Verdict, blamed: Blame) -> Twin:
    """Make a twin of the same board, at the stakes where the worse play would do."""
    cube = blamed.stakes.cube
    if blamed.principle == CUBE:
        edit = "own_cube" if cube and cube.owner is Side.WHITE else "their_cube"
    else:
        edit = "no_score" if worse.stakes.length else "no_jacoby"
    return Twin(edit, worse.position, blamed.stakes, worse.best, worse.play, ())


def _gap(twin: Twin, depth: int, evaluator: Evaluator) -> float:
    best, played = evaluator.evaluate([twin.best.result, twin.played.result], depth, twin.stakes)
    return best.equity - played.equity


def _gained(before: Position, after: Position) -> tuple[int, ...]:
    own = [point for point in (*POINTS, BAR) if after.own[point] > before.own[point]]
    other = [opposite(point) for point in POINTS if after.other[point] > before.other[point]]
    return tuple(sorted({*own, *other}))
