"""The twin board: a principle's one edit, and what it does to the gap between the two plays."""

from contextlib import suppress
from dataclasses import dataclass

from goldpoint.coach.analysis import ADVICE_DEPTH
from goldpoint.coach.grades import Grade
from goldpoint.coach.principles.edits import EDITS, NO_SCORE
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.reasons import Explanation
from goldpoint.coach.verdict import Verdict
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.errors import GoldpointError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import play_of_dice
from goldpoint.rules.plays import Play
from goldpoint.rules.position import BAR, POINTS, Position, opposite
from goldpoint.rules.stakes import NO_CUBE, Stakes


@dataclass(frozen=True, slots=True)
class Twin:
    """A board that differs in one respect, with the same two plays made on it."""

    edit: str
    position: Position
    stakes: Stakes
    best: Play
    played: Play
    changed: tuple[int, ...]
    """The places that have gained a checker, or else those that have lost one."""

    @property
    def game(self) -> Game:
        """With the mover as White, before the roll."""
        return Game(self.position, phase=Phase.ROLL, stakes=self.stakes)

    @property
    def pair(self) -> Pair:
        return Pair(self.position, self.best.result, self.played.result)


@dataclass(frozen=True, slots=True)
class WhatIf:
    twin: Twin
    gap: float
    """By how much the best play is still the better one."""

    @property
    def change(self) -> Message:
        return Message(f"edit.{self.twin.edit}")

    @property
    def outcome(self) -> Message:
        if self.gap <= -Grade.INACCURACY.floor:
            return Message.of("what_if.turned")
        if self.gap < Grade.INACCURACY.floor:
            return Message.of("what_if.level")
        return Message.of("what_if.narrowed")


def what_if(explanation: Explanation, evaluator: Evaluator) -> WhatIf | None:
    """The twin board of the explanation's principle, if the gap on it is at most half."""
    worse, principle = explanation.worse, explanation.principle
    edit = principle and principle.edit
    twin = twin_of(worse, edit, explanation.pair) if edit else None
    if not twin:
        return None
    results = [twin.best.result, twin.played.result]
    best, played = evaluator.evaluate(results, ADVICE_DEPTH, twin.stakes)
    gap = best.equity - played.equity
    return WhatIf(twin, gap) if gap <= worse.loss / 2 else None


def twin_of(worse: Verdict, edit: str, pair: Pair) -> Twin | None:
    """None if the edit cannot be made here, or leaves a play illegal or the two the same."""
    if edit == NO_SCORE:
        return Twin(edit, worse.position, NO_CUBE, worse.best, worse.play, ())
    position = EDITS[edit](pair)
    if position is None or position == worse.position:
        return None
    with suppress(GoldpointError):
        Position.of(*(dict(enumerate(side[1:], 1)) for side in position))
        best, played = (
            play_of_dice(position, worse.roll, play.moves) for play in (worse.best, worse.play)
        )
        if best.result != played.result:
            changed = _gained(worse.position, position) or _gained(position, worse.position)
            return Twin(edit, position, worse.stakes, best, played, changed)
    return None


def _gained(before: Position, after: Position) -> tuple[int, ...]:
    own = [point for point in (*POINTS, BAR) if after.own[point] > before.own[point]]
    other = [opposite(point) for point in POINTS if after.other[point] > before.other[point]]
    return tuple(sorted({*own, *other}))
