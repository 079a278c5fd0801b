"""This module finds which of the opponent's rolls can hit the mover's blots by a legal play."""

from collections.abc import Iterable
from dataclasses import dataclass

from goldpoint.rules.dice import FACES, ROLLS, Roll
from goldpoint.rules.plays import Stage, Step, open_steps, take_step
from goldpoint.rules.position import BAR, Position, opposite


def ways(rolls: Iterable[Roll]) -> int:
    """Count how many of the 36 throws these rolls make."""
    return sum(roll.ways for roll in rolls)


@dataclass(frozen=True, slots=True)
class Danger:
    rolls: dict[int, tuple[Roll, ...]]
    """This maps each of the mover's blots to the rolls that can hit it."""

    def shots(self, point: int) -> int:
        return ways(self.rolls[point])

    @property
    def total(self) -> int:
        """Count the throws, out of 36, that can hit any blot."""
        return ways({roll for rolls in self.rolls.values() for roll in rolls})


def danger(position: Position) -> Danger:
    """Find the shots at the mover's blots if the opponent rolled now."""
    hitting: dict[int, list[Roll]] = {point: [] for point in position.blots}
    if hitting and position.has_contact:
        shooter = position.flipped()
        first_steps = {die: open_steps(shooter, die) for die in FACES}
        for roll in ROLLS:
            if roll.is_double:
                targets = _hit_by_double(shooter, roll.high)
            else:
                targets = _hit_by_pair(
                    shooter, roll, first_steps[roll.high] + first_steps[roll.low]
                )
            for target in targets:
                hitting[opposite(target)].append(roll)
    return Danger({point: tuple(rolls) for point, rolls in hitting.items()})


def _hit_by_pair(shooter: Position, roll: Roll, first_steps: list[Step]) -> set[int]:
    targets: set[int] = set()
    for first in first_steps:
        die = roll.high + roll.low - first.die
        lines_up = first.target > die and shooter.other[opposite(first.target - die)] == 1
        # After any other first step, a hit by the second die could have been played first.
        if first.hit or lines_up or first.origin == BAR:
            seconds = open_steps(take_step(shooter, first), die)
            targets.update(step.target for step in seconds if step.hit)
            if first.hit and (seconds or first in Stage(shooter, roll.dice).steps()):
                targets.add(first.target)
    return targets


def _hit_by_double(shooter: Position, die: int) -> set[int]:
    targets: set[int] = set()
    moves = 4
    while moves and shooter.own[BAR] and (entries := open_steps(shooter, die)):
        targets.update(step.target for step in entries if step.hit)
        shooter, moves = take_step(shooter, entries[0]), moves - 1
    # Once all have entered, each checker's run is independent of the others.
    for step in open_steps(shooter, die):
        for target in range(step.target, 0, -die)[:moves]:
            if shooter.is_blocked(target):
                break
            if shooter.other[opposite(target)]:
                targets.add(target)
    return targets
