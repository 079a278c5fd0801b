"""This module plays out two choices with the same dice, and finds the events behind their gap."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldpoint.coach.outlook.events import EVENTS, Flags, Story
from goldpoint.engine.protocol import Continuations, Evaluator
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import Stakes

TURNS, GAMES, SEED = 4, 360, 0
WATCHED = [(name, is_mover) for name in EVENTS for is_mover in (True, False)]
"""Each event is watched for the side that chooses, and for its opponent."""

_LEAST_ERRORS = 4
"""A difference is told only if it is this many times its standard error."""
_LEAST_DIFFERENCE = 0.075
_LEAST_WORTH = 0.004
_RIDGE = 0.02
_MOST_FOR, _MOST_AGAINST = 3, 1
_MOST_ALIKE = 0.8
"""Two events that are more closely correlated than this count as the same event."""
_FINE, _COARSE = 20, 10
_NEXT_TO_NEVER = 0.01


class Fork(NamedTuple):
    """A `Fork` is a board, and the results of the two plays that are compared on it."""

    position: Position
    stakes: Stakes
    better: Position
    worse: Position


class Trial(NamedTuple):
    """A `Trial` holds the games that followed one play."""

    games: Continuations
    happened: Flags
    """This is indexed as `happened[game, column]`, with a column for each of `WATCHED`."""


class Difference(NamedTuple):
    """A `Difference` is an event that follows one play clearly more often than the other."""

    event: str
    is_movers: bool
    """This is true if the event happens to the side that chooses."""
    after_better: int
    after_worse: int
    scale: int
    """`after_better` and `after_worse` are out of this many games, 10 or 20."""
    worth: float
    """The event gains the better play this much equity. It is negative if it favours the worse."""

    @property
    def column(self) -> int:
        return WATCHED.index((self.event, self.is_movers))


def play_both(
    fork: Fork, evaluator: Evaluator, games: int = GAMES, seed: int = SEED
) -> tuple[Trial, Trial]:
    """Play out games after the better play and after the worse, with the same dice."""

    def trial(result: Position) -> Trial:
        played = evaluator.play_on(result, fork.stakes, TURNS, games, seed)
        stories = {side: Story(fork.position, played.boards, side) for side in (True, False)}
        columns = [EVENTS[name].happens(stories[is_mover]) for name, is_mover in WATCHED]
        return Trial(played, np.stack(columns, 1))

    return trial(fork.better), trial(fork.worse)


def differences(better: Trial, worse: Trial) -> list[Difference]:
    """Pick the few clear differences that matter most, with those for the better play first."""
    paired = better.happened.astype(float) - worse.happened
    change, error = paired.mean(0), paired.std(0, ddof=1) / np.sqrt(len(paired))
    worth = _prices(better, worse) * change
    is_clear = np.abs(change) >= np.maximum(_LEAST_ERRORS * error, _LEAST_DIFFERENCE)
    telling = [
        int(column)
        for column in np.argsort(-np.abs(worth), kind="stable")
        if is_clear[column] and abs(worth[column]) >= _LEAST_WORTH
    ]
    distinct = _distinct(telling, np.vstack([better.happened, worse.happened]))
    chosen = [column for column in distinct if worth[column] > 0][:_MOST_FOR]
    chosen += [column for column in distinct if worth[column] < 0][:_MOST_AGAINST]
    rates = [(better.happened[:, c].mean(), worse.happened[:, c].mean()) for c in chosen]
    scale = _COARSE if all(_survives_rounding(*pair, _COARSE) for pair in rates) else _FINE
    return [
        Difference(
            *WATCHED[c], rounded(first, scale), rounded(second, scale), scale, float(worth[c])
        )
        for c, (first, second) in zip(chosen, rates, strict=True)
        if _survives_rounding(first, second, scale)
    ]


def rounded(rate: float, scale: int) -> int:
    """Round a rate to games out of `scale`, giving none or all only if it is within 1% of that."""
    if not _NEXT_TO_NEVER < rate < 1 - _NEXT_TO_NEVER:
        return round(rate) * scale
    return min(max(round(rate * scale), 1), scale - 1)


def _survives_rounding(first: float, second: float, scale: int) -> bool:
    """Tell whether two rounded rates are two or more apart, by about their true gap."""
    shown = abs(rounded(first, scale) - rounded(second, scale))
    return shown >= 2 and 0.7 <= shown / scale / abs(first - second) <= 1.3


def _prices(better: Trial, worse: Trial) -> NDArray[np.float64]:
    """Price each event for the side that chooses, by ridge regression of the value reached.

    Games are compared only with others of the same play, so that no event is credited with the gap
    merely for following one play. A price with a sign that no teacher would give it is set to zero.
    """
    events = np.vstack([each.happened - each.happened.mean(0) for each in (better, worse)])
    values = np.hstack(
        [each.games.equities - each.games.equities.mean() for each in (better, worse)]
    )
    shrinking = _RIDGE * len(values) * np.eye(len(WATCHED))
    prices = np.linalg.solve(events.T @ events + shrinking, events.T @ values)
    is_welcome = [EVENTS[name].is_good == is_mover for name, is_mover in WATCHED]
    return np.where((prices > 0) == is_welcome, prices, 0)


def _distinct(columns: Sequence[int], happened: Flags) -> list[int]:
    """Drop each column that repeats an earlier one, by its topic or by close correlation."""

    def repeats(column: int, earlier: int) -> bool:
        (name, side), (other, other_side) = WATCHED[column], WATCHED[earlier]
        if side == other_side and EVENTS[name].topic == EVENTS[other].topic:
            return True
        return bool(abs(np.corrcoef(happened[:, column], happened[:, earlier])[0, 1]) > _MOST_ALIKE)

    kept: list[int] = []
    for column in columns:
        if not any(repeats(column, earlier) for earlier in kept):
            kept.append(column)
    return kept
