"""The exact chance of getting every checker home, or off, in so many turns with no contact."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from goldpoint.rules.dice import FACES, ROLLS


def _after_step(distances, index, die, is_bearing_off):
    """None if that die may not move that checker. Distances are in order, the longest last."""
    distance = distances[index]
    if is_bearing_off and distance < die and distance != distances[-1]:
        return None
    rest = distances[:index] + distances[index + 1 :]
    return rest if distance <= die else tuple(sorted((*rest, distance - die)))


@cache
def _table(checkers, furthest, turns, is_bearing_off):
    """Each state's number, and for each count of turns the chance of every state."""
    places = range(1, furthest + 1)
    states = [s for n in range(checkers + 1) for s in combinations_with_replacement(places, n)]
    numbers = {state: number for number, state in enumerate(states)}
    steps = {}
    for die in FACES:
        rows = []
        for state in states:
            firsts = map(state.index, set(state))
            results = (_after_step(state, index, die, is_bearing_off) for index in firsts)
            row = [numbers[each] for each in results if each is not None] or [0]
            rows.append(row + row[:1] * (furthest - len(row)))
        steps[die] = np.array(rows)

    def played(chances, dice):
        for die in dice:
            chances = chances[steps[die]].max(axis=1)
        return chances

    by_turns = [np.array([float(not state) for state in states])]
    for _ in range(turns):
        then = by_turns[-1]
        best = (
            np.maximum(played(then, r.dice), played(then, r.dice[::-1])) * r.ways for r in ROLLS
        )
        by_turns.append(sum(best) / 36)
    return numbers, by_turns


def race_odds(practice, position, turns_left):
    """Of meeting a practice position's goal from `position`, if every play is made for it."""
    is_bearing_off = practice.goal == "off"
    finish = 0 if is_bearing_off else 6

    def distances(own):
        return tuple(p - finish for p in range(finish + 1, 26) for _ in range(own[p]))

    start = distances(practice.position.own)
    numbers, by_turns = _table(len(start), start[-1], practice.turns, is_bearing_off)
    return by_turns[turns_left][numbers[distances(position.own)]]
