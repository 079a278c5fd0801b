"""This module chooses single games to watch from those that were played out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldpoint.coach.outlook.differences import Difference, Trial
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import Position

_VALUE_WEIGHT = 4
"""A quarter of a point of equity counts as much as one unusual event."""


class Move(NamedTuple):
    """A `Move` is one turn of a line, seen by whoever plays it."""

    position: Position
    roll: Roll
    play: Play


Line = tuple[Move, ...]
"""A line is the turns after a play, the opponent's first. It is shorter if the game ends."""


def typical_game(better: Trial, worse: Trial, showing: Difference | None = None) -> int:
    """Find the number of the game that is nearest the average in events and value.

    The games after both plays count. With `showing`, the game is chosen from those in which that
    event follows only the play that makes it likelier.
    """
    distance = _strangeness(better) + _strangeness(worse)
    if showing:
        change = better.happened[:, showing.column].astype(int) - worse.happened[:, showing.column]
        distance[change != np.sign(showing.after_better - showing.after_worse)] = np.inf
    return int(distance.argmin())


def line(trial: Trial, game: int) -> Line:
    """Rebuild a game's turns, with the steps that the rules give for each."""
    boards = [
        Position(tuple(own), tuple(other)) for own, other in trial.games.boards[game].tolist()
    ]
    moves = []
    for number, thrown in enumerate(trial.games.rolls[game]):
        before, after = (
            each if number % 2 else each.flipped() for each in boards[number : number + 2]
        )
        if before.is_over:
            break
        plays = legal_plays(before, ROLLS[thrown]) or [Play((), before)]
        moves.append(Move(before, ROLLS[thrown], next(p for p in plays if p.result == after)))
    return tuple(moves)


def _strangeness(trial: Trial) -> NDArray[np.float64]:
    """Measure how far each game is from the average, in its events and the value it reaches."""
    events, values = trial.happened - trial.happened.mean(0), trial.games.equities
    distance: NDArray[np.float64] = (events**2).sum(1) + (
        _VALUE_WEIGHT * (values - values.mean())
    ) ** 2
    return distance
