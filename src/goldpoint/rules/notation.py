"""This module reads and writes plays as text: `13/7* 8/7`, `bar/22`, `6/off(2)`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.errors import AmbiguousError, IllegalError, InvalidError
from goldpoint.rules.plays import Play, Stage, Step
from goldpoint.rules.position import BAR, OFF, Position, opposite
from goldpoint.rules.refusal_messages import illegal_play
from goldpoint.rules.refusals import Cause, Refusal, refuse_move

NO_MOVE = "no move"
MAX_LENGTH = 200
_MOST_LEGS = 4

_NAMES = {BAR: "bar", OFF: "off"}
_NUMBERS = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF}
_PLACE = r"(?:bar|off|b|o|[0-9]{1,2})\*?"
_MOVE = re.compile(rf"({_PLACE}(?:/{_PLACE})+)(?:\(([1-4])\)(\*?))?")
_PASSES = {"", NO_MOVE, "cannot move", "can't move", "pass"}


class _Leg(NamedTuple):
    """A `_Leg` is one written stretch of a checker's way, which may take several dice."""

    origin: int
    target: int


def format_play(steps: Iterable[Step]) -> str:
    """Write a play in the usual short form: one entry a checker, with stops only where it hits."""
    ways: list[list[int]] = []
    hits: set[int] = set()
    for step in sorted(steps, reverse=True):
        way = next((way for way in ways if way[-1] == step.origin), None)
        if way is None:
            ways.append(way := [step.origin])
        way.append(step.target)
        if step.hit:
            hits.add(step.target)
    entries = []
    for (origin, *stops), count in sorted(Counter(map(tuple, ways)).items(), key=_reading_order):
        entry = _NAMES.get(origin, str(origin))
        for stop in stops:
            if stop in hits or stop == stops[-1]:
                entry += f"/{_NAMES.get(stop, stop)}{'*' if stop in hits else ''}"
                hits.discard(stop)
        entries.append(entry + (f"({count})" if count > 1 else ""))
    return " ".join(entries) or NO_MOVE


def _reading_order(counted_way: tuple[tuple[int, ...], int]) -> tuple[int, int]:
    way = counted_way[0]
    return -way[0], -way[-1]


def parse_play(position: Position, roll: Roll, text: str) -> Play:
    """Find the legal play that `text` names, which has no steps if there is no move.

    Raises `InvalidError` if it is not notation, `IllegalError` with the board's own refusal if
    the play breaks a rule, and `AmbiguousError` if it could mean either of two hits.
    """
    legs, starred = _read(text)
    readings = _Readings(Stage(position, roll.dice), legs)
    if not readings.plays:
        raise readings.error()
    by_hits = {frozenset(s.target for s in play.steps if s.hit): play for play in readings.plays}
    fewest = frozenset.intersection(*by_hits)
    # A star on a point that holds no blot can only be about a hit on the way there.
    if len(by_hits) > 1 and any(position.other[opposite(point)] != 1 for point in starred):
        by_hits.pop(fewest, None)
        fewest = frozenset.intersection(*by_hits)
    if fewest not in by_hits:
        plays = [format_play(play.steps) for play in by_hits.values()]
        raise AmbiguousError("ambiguous_play.which_hit", plays=plays)
    return by_hits[fewest]


def play_of_dice(position: Position, roll: Roll, moves: Sequence[tuple[int, int]]) -> Play:
    """Build the play that these (origin, die) pairs make, in order.

    Raises `InvalidError` for a pair that is no point and die, and `IllegalError`.
    """
    stage = Stage(position, roll.dice)
    steps = []
    for origin, die in moves:
        if not OFF <= origin <= BAR or die not in FACES:
            raise InvalidError("invalid_play.no_point_and_die")
        step = next((s for s in stage.steps() if (s.origin, s.die) == (origin, die)), None)
        if step is None:
            target = max(origin - die, OFF)
            refusal = refuse_move(stage, origin, target) or Refusal(Cause.NO_SUCH_DIE, stage.dice)
            raise illegal_play(refusal, origin, target)
        steps.append(step)
        stage = stage.after(step)
    if stage.steps():
        raise illegal_play(Refusal(Cause.UNFINISHED, stage.dice))
    return Play(tuple(steps), stage.position)


def _read(text: str) -> tuple[tuple[_Leg, ...], set[int]]:
    """Parse notation into its legs, and the points that carry a star."""
    if len(text) <= MAX_LENGTH:
        text = unicodedata.normalize("NFKC", text)
    if len(text) > MAX_LENGTH:
        raise InvalidError("invalid_play.too_long", limit=MAX_LENGTH)
    text = " ".join(text.split()).lower().strip("\ufeff\u200b \t\r\n.\"'")
    if text in _PASSES:
        return (), set()
    text = re.sub(r"\s*[/\-\u2010-\u2015\u2212]\s*", "/", text)
    text = re.sub(r"\s+(?=[(*])", "", text)
    legs: list[_Leg] = []
    starred: set[int] = set()
    for word in re.findall(r"[^\s,;]+", text):
        move = _MOVE.fullmatch(word)
        names = (move[1] + (move[3] or "")).split("/") if move else []
        way = [_place(name.rstrip("*")) for name in names]
        if not move or max(way) > BAR or OFF in way[:-1]:
            raise InvalidError("invalid_play.not_notation", word=word)
        starred.update(point for point, name in zip(way, names, strict=True) if "*" in name)
        legs += [_Leg(*pair) for pair in pairwise(way)] * int(move[2] or 1)
    if len(legs) > _MOST_LEGS:
        # One too many is enough to find the fault, and the orders to try grow steeply with more.
        legs = sorted(legs, reverse=True)[: _MOST_LEGS + 1]
    return tuple(legs), starred


def _place(name: str) -> int:
    return _NUMBERS[name] if name in _NUMBERS else int(name)


class _Readings:
    """`_Readings` finds every way to play the legs, in any order, with the dice at hand."""

    def __init__(self, stage: Stage, legs: tuple[_Leg, ...]) -> None:
        self.plays: list[Play] = []
        self._seen: set[tuple[Stage, tuple[_Leg, ...]]] = set()
        self._furthest = (stage, legs)
        self._explore(stage, legs, ())

    def _explore(self, stage: Stage, legs: tuple[_Leg, ...], taken: tuple[Step, ...]) -> None:
        if (stage, legs) in self._seen:
            return
        self._seen.add((stage, legs))
        if len(legs) < len(self._furthest[1]):
            self._furthest = (stage, legs)
        steps = stage.steps()
        if not legs and not steps:
            self.plays.append(Play(taken, stage.position))
        for index, leg in enumerate(legs):
            for step in steps:
                if step.origin == leg.origin and step.target >= leg.target:
                    rest = (_Leg(step.target, leg.target),) if step.target > leg.target else ()
                    left = legs[:index] + rest + legs[index + 1 :]
                    self._explore(stage.after(step), left, (*taken, step))

    def error(self) -> IllegalError:
        """Make the error that stops the reading which gets through the most legs."""
        stage, legs = self._furthest
        # From the back forwards, since a later leg may only be waiting for an earlier one.
        for leg in sorted(legs, reverse=True):
            if refusal := refuse_move(stage, *leg):
                return illegal_play(refusal, *leg)
        return illegal_play(Refusal(Cause.UNFINISHED, stage.dice))
