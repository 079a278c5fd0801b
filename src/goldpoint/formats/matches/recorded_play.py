"""This module reads a play as a file records it, even one that broke the rules and stood."""

import re
from collections.abc import Sequence
from itertools import pairwise

from goldpoint.formats.matches.errors import (
    excerpt,
)
from goldpoint.formats.matches.transcript import CheckerEntry
from goldpoint.rules.actions import Moved, MovedIllegally
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import IllegalError, InvalidError
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Stage, Step, take_step
from goldpoint.rules.position import BAR, OFF, POINTS, Position, opposite

_PLACES = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF}

_Leg = tuple[int, int]


def read_play(position: Position, entry: CheckerEntry) -> Moved | MovedIllegally:
    """Turn a recorded play into an action. Raises `InputError` if even a cheat could not."""
    roll, text = Roll.of(*entry.dice), entry.play or ""
    if entry.boards:
        result = min(entry.boards, key=lambda board: _distance(position, board))
    else:
        try:
            written = _as_written(position, entry.dice, _legs(text))
            return written or Moved(parse_play(position, roll, text).moves)
        except IllegalError:
            result = _forced(position, text)
    moves = _moves_to(Stage(position, roll.dice), result)
    return MovedIllegally(result) if moves is None else Moved(moves)


def _moves_to(stage: Stage, result: Position) -> tuple[tuple[int, int], ...] | None:
    """Find the steps of a legal play that leaves `result`, or None if there is no such play."""
    steps = stage.steps()
    if not steps:
        return () if stage.position == result else None
    # Any play can be made from the back forwards, which leaves only the die to choose.
    own = stage.position.own
    rearmost = max(
        (point for point in range(BAR + 1) if own[point] != result.own[point]), default=0
    )
    for step in steps:
        if step.origin == rearmost and (rest := _moves_to(stage.after(step), result)) is not None:
            return ((step.origin, step.die), *rest)
    return None


def signed_board(counts: Sequence[int]) -> Position:
    """Read a board from 26 counts: the opponent's bar, the points 1 to 24, and the mover's bar.

    The opponent's checkers on the points are negative.
    """
    own = {point: counts[point] for point in POINTS if counts[point] > 0}
    other = {opposite(point): -counts[point] for point in POINTS if counts[point] < 0}
    return Position.of({**own, BAR: abs(counts[BAR])}, {**other, BAR: abs(counts[0])})


def _distance(before: Position, after: Position) -> int:
    counts = zip(before.own + before.other, after.own + after.other, strict=True)
    return sum(abs(old - new) for old, new in counts)


def _legs(text: str) -> list[_Leg]:
    """Split a play into its legs. Every reader has checked that `text` is shaped like notation."""
    legs: list[_Leg] = []
    for word in text.split():
        way, _, times = word.partition("(")
        names = re.findall(r"\w+", way)
        places = [_PLACES[name] if name in _PLACES else int(name) for name in names]
        legs += list(pairwise(places)) * int(times[:1] or 1)
    return legs


def _as_written(position: Position, dice: tuple[int, int], legs: list[_Leg]) -> Moved | None:
    """Follow the legs in the file's own order; None unless they are a whole play, one die each."""
    for order in (dice * 2, dice[::-1] * 2):
        stage, moves = Stage(position, Roll.of(*dice).dice), []
        for leg, die in zip(legs, order, strict=False):
            step = next((step for step in stage.steps() if step[:3] == (*leg, die)), None)
            if step is None:
                break
            stage = stage.after(step)
            moves.append((step.origin, die))
        if len(moves) == len(legs) and not stage.steps():
            return Moved(tuple(moves))
    return None


def _forced(position: Position, text: str) -> Position:
    """Move the checkers as written, whatever the dice, and return the board that results."""
    for origin, target in sorted(_legs(text), reverse=True):
        if not position.own[origin]:
            raise InvalidError("invalid_play.no_checker", text=excerpt(text), origin=origin)
        if target != BAR and position.is_blocked(target):
            raise InvalidError("invalid_play.blocked", text=excerpt(text), target=target)
        hit = target in POINTS and position.other[opposite(target)] == 1
        position = take_step(position, Step(origin, target, origin - target, hit))
    return position
