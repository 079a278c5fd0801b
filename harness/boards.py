"""These helpers make positions for tests: written compactly, random, or read from the vectors."""

import json
import random
from collections import Counter
from functools import cache
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from goldpoint.course.boards import read_board
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import BAR, CHECKERS, START, Position, Side, opposite
from goldpoint.rules.stakes import Cube, Stakes

VECTORS = Path(__file__).parents[1] / "tests" / "vectors"


def board(own, other="6x2"):
    """Read a board in the mover's numbers for both sides, as in `board("bar 13x2 6", "20x2")`."""
    return read_board(own, other)


def stage(position, roll):
    """Make the start of a turn, as in `stage(START, "31")`."""
    return Stage(position, Roll.parse(roll).dice)


@cache
def vectors(name):
    """Read the test vectors in `plays` or `shots`."""
    lines = (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def scattered(chance):
    """Strew checkers over few or many places, to get towers, crowded bars or fifteen blots."""
    points = chance.sample(range(1, 25), 24)
    share = chance.randint(1, 23)
    sides = []
    for places in (points[:share], [opposite(point) for point in points[share:]]):
        places = places[: chance.choice((1, 2, 6, 15, 15))] + [BAR] * (chance.random() < 0.3)
        checkers = chance.choice((1, 2, 7, 15, 15, 15))
        dealt = (
            (places * 15)[:checkers]
            if chance.random() < 0.5
            else chance.choices(places, k=checkers)
        )
        sides.append({place: dealt.count(place) for place in dealt})
    try:
        return Position.of(*sides)
    except InvalidError:
        return scattered(chance)


def random_turns(seed):
    """Play one game at random, and yield each turn's (position, roll, steps)."""
    chance = random.Random(seed)
    position = START
    while not position.is_over:
        roll = Roll.of(chance.randint(1, 6), chance.randint(1, 6))
        turn, steps = Stage(position, roll.dice), []
        while choices := turn.steps():
            steps.append(chance.choice(choices))
            turn = turn.after(steps[-1])
        yield position, roll, tuple(steps)
        position = turn.position.flipped()


@cache
def random_positions(count, seed=0):
    """Collect unfinished positions from all stages of random games, the same for the same seed."""
    found = []
    while len(found) < count:
        found += [position for position, _, _ in random_turns(f"{seed}/{len(found)}")][::5]
    return tuple(found[:count])


def random_game(position, chance):
    """Make a game at `position`, with any cube, score and dice that both kinds of ID can hold."""
    length = chance.choice((0, 0, 1, 3, 7, 25))
    scores = chance.randrange(length or 30), chance.randrange(length or 30)
    crawford = length > 1 and scores.count(length - 1) == 1 and chance.random() < 0.7
    turned = not crawford and length != 1 and chance.random() < 0.5
    cube = Cube(2 ** chance.randint(1, 6), chance.choice(list(Side))) if turned else Cube()
    jacoby = not length and chance.random() < 0.5
    roll = chance.choice(ROLLS) if chance.random() < 0.6 else None
    stakes = Stakes(cube, length, *scores, crawford=crawford, jacoby=jacoby)
    phase = Phase.MOVE if roll else Phase.ROLL
    return Game(position, chance.choice(list(Side)), phase, roll, stakes)


def examples(count):
    """Make Hypothesis settings that try the same examples on every run and machine."""
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


@st.composite
def _set_ups(draw):
    """Draw boards that random play seldom reaches: walls, and bearing off against contact."""
    chance = random.Random(draw(st.integers(0, 2**32)))
    own, other = Counter(), Counter()
    furthest = chance.choice((3, 6, 6, 8, 13, BAR))
    for _ in range(chance.choice((1, 2, 3, 6, 10, CHECKERS))):
        own[chance.randint(1, furthest)] += 1
    free = [point for point in range(1, BAR) if not own[opposite(point)]]
    if not own[BAR]:
        free.append(BAR)
    in_the_way = [point for point in free if opposite(point) <= furthest]
    for point in chance.choices(in_the_way or free, k=chance.randint(1, 7)):
        other[point] += chance.choice((1, 2, 2))
    return Position.of(own, other)


positions = st.one_of(
    st.integers(0, 599).map(lambda index: random_positions(600)[index]),
    _set_ups(),
    _set_ups().map(Position.flipped),
)
rolls = st.sampled_from(ROLLS)


# With 6-1 the 5 point can be made; 13/6 leaves the blot on 11 in range of two checkers.
BUILDER = board("24x2 13x4 11 8x3 6x5", "1 4 12x4 15 17x3 19x5")
# With 6-1 the hit 22/15* is right for money, and a blunder at this score, so it has a what-if.
LEADING = parse_id("XGID=----BADbC---bC-a--cbbbBa--:0:0:1:61:3:0:0:5:10")
