"""Our advice beside GNU Backgammon's at 2-ply: the time it takes, and the equity it loses."""

import time
from collections.abc import Iterator
from itertools import islice
from statistics import stdev

from goldpoint.coach.analysis import analyse
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import Position
from goldpoint.rules.stakes import NO_CUBE
from tools import gnubg
from tools.benchmark.figures import Figure, ratio
from tools.benchmark.games import session
from tools.sparring import engine, in_parallel

DECISIONS, _BATCH = 1000, 100


def measure(decisions: int) -> Iterator[Figure]:
    turns = (turn for record in session(NO_CUBE, "advice") for turn in record.turns)
    unforced = (turn for turn in turns if len(legal_plays(turn.position, turn.roll)) > 1)
    our_time = their_time = 0.0
    disputes = []
    # Taking turns spreads any change in the machine's speed over both.
    for _ in range(decisions // _BATCH):
        batch = [(turn.position, turn.roll) for turn in islice(unforced, _BATCH)]
        started = time.process_time()
        ours = [analyse(*each, engine()).best.result for each in batch]
        our_time += time.process_time() - started
        theirs, seconds = gnubg.timed_advice(batch)
        their_time += seconds
        disputes += [
            (position, own, other)
            for (position, _), own, other in zip(batch, ours, theirs, strict=True)
            if own != other
        ]
    yield ratio("Advice: processor time", our_time, their_time, 0.5, " s")

    gains = in_parallel(_our_gain, disputes)
    our_loss, their_loss = (sum(max(sign * gain, 0) for gain in gains) for sign in (-1, 1))
    error = stdev(gains) * len(gains) ** 0.5
    detail = f", ± {error:.2f} on the difference, in {len(gains)} disputed plays"
    yield ratio("Advice: equity lost", our_loss, their_loss, 1, detail)


def _our_gain(dispute: tuple[Position, Position, Position]) -> float:
    """By both engines, each one ply deeper than it ever advises, with an equal say."""
    position, *results = dispute
    by_sage = [chances.equity for chances in engine().evaluate(position, results, 4)]
    by_gnubg = gnubg.equities_after(results, plies=3)
    return (by_sage[0] - by_sage[1] + by_gnubg[0] - by_gnubg[1]) / 2
