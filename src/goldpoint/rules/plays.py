"""This module finds legal steps and plays. A step uses one die; a play is a whole turn's steps."""

from collections.abc import Iterator
from typing import NamedTuple

from goldpoint.rules.dice import Roll
from goldpoint.rules.position import BAR, CHECKERS, OFF, Position, all_home, rearmost


class Step(NamedTuple):
    origin: int
    target: int
    die: int
    hit: bool


class Play(NamedTuple):
    """A `Play` is a whole turn and the position that it leaves, still seen by the mover."""

    steps: tuple[Step, ...]
    result: Position

    @property
    def moves(self) -> tuple[tuple[int, int], ...]:
        """List each step's (origin, die), which is all that it takes to make the play again."""
        return tuple((step.origin, step.die) for step in self.steps)


def open_steps(position: Position, die: int) -> list[Step]:
    """List the steps that one die allows, highest checker first, ignoring the other die."""
    own, other = position
    origins = [BAR] if own[BAR] else [point for point in range(24, die, -1) if own[point]]
    steps = [
        Step(origin, origin - die, die, guards == 1)
        for origin in origins
        if (guards := other[BAR - origin + die]) < 2
    ]
    if all_home(own):
        origin = min(die, rearmost(own))
        if origin and own[origin]:
            steps.append(Step(origin, OFF, die, False))
    return steps


def take_step(position: Position, step: Step) -> Position:
    own = list(position.own)
    own[step.origin] -= 1
    own[step.target] += 1
    if not step.hit:
        return Position(tuple(own), position.other)
    other = list(position.other)
    other[BAR - step.target] = 0
    other[BAR] += 1
    return Position(tuple(own), tuple(other))


class Stage(NamedTuple):
    """A `Stage` is a turn in progress: the board so far and the dice left, larger first."""

    position: Position
    dice: tuple[int, ...]

    def after(self, step: Step) -> "Stage":
        used = self.dice.index(step.die)
        return Stage(take_step(self.position, step), self.dice[:used] + self.dice[used + 1 :])

    def steps(self) -> list[Step]:
        """List the steps that lead on to a legal play. There are none once the turn is complete."""
        if not self.dice:
            return []
        high, low = self.dice[0], self.dice[-1]
        larger = open_steps(self.position, high)
        if high == low:
            # With equal dice no step can take another away, so each leads to a full play.
            return larger
        smaller = open_steps(self.position, low)
        return [step for step in larger + smaller if self._plays_out(step)] or larger or smaller

    def _plays_out(self, step: Step) -> bool:
        position, (die,) = self.after(step)
        return position.own[OFF] == CHECKERS or bool(open_steps(position, die))


def legal_plays(position: Position, roll: Roll) -> list[Play]:
    """List one play for each distinct result, in a fixed order, or none if there is no move."""
    plays: dict[Position, Play] = {}
    for play in _complete(Stage(position, roll.dice), (), roll.is_double):
        if play.steps:
            plays.setdefault(play.result, play)
    return list(plays.values())


def has_choice(position: Position, roll: Roll) -> bool:
    """Tell whether a roll can be played in two ways or more, without listing them all."""
    results = (play.result for play in _complete(Stage(position, roll.dice), (), roll.is_double))
    first = next(results)
    return any(result != first for result in results)


def _complete(stage: Stage, taken: tuple[Step, ...], is_double: bool) -> Iterator[Play]:
    steps = stage.steps()
    if not steps:
        yield Play(taken, stage.position)
    for step in steps:
        # Any play of a double can be made from the back forwards; other orders only repeat it.
        if not (is_double and taken and step.origin > taken[-1].origin):
            yield from _complete(stage.after(step), (*taken, step), is_double)


def turn_graph(position: Position, roll: Roll) -> dict[Stage, list[tuple[Step, Stage]]]:
    """Map every stage of a turn to its steps and where they lead, starting with the first stage."""
    graph: dict[Stage, list[tuple[Step, Stage]]] = {}
    waiting = [Stage(position, roll.dice)]
    while waiting:
        stage = waiting.pop()
        if stage not in graph:
            graph[stage] = [(step, stage.after(step)) for step in stage.steps()]
            waiting.extend(following for _, following in graph[stage])
    return graph
