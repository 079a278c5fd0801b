"""Draw cube decisions from seeded games, as lines to be labelled.

python -m tools.coach.ordinary_cubes COUNT prints them in the form of ordinary_cubes.jsonl, whose
`principles` are model-labelled with the board in view. A newspaper prints close decisions, and
these include the clear passes and quiet holding games that it leaves out.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from goldpoint.engine.protocol import GLANCE
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.stakes import Cube, Stakes
from harness.sparring import engine, turns

_FIRST_SEED = 900_000
_FROM_EACH_GAME = 2
_WINS = 0.57, 0.9
"""A learner may wonder about the cube when the mover's chance of winning is between these."""


def cases_of(seed: int) -> Iterator[dict[str, object]]:
    """Yield a few positions with contact from one game, each as a double or as a take."""
    chance, stakes = Random(seed), Stakes(Cube())
    boards = [
        turn.position
        for turn in turns(seed)
        if turn.position.has_contact
        and _WINS[0] < engine().cube(turn.position, stakes, GLANCE).chances.win < _WINS[1]
    ]
    for position in chance.sample(boards, min(len(boards), _FROM_EACH_GAME)):
        game = Game(position, phase=Phase.ROLL, stakes=stakes)
        about = chance.choice(("double", "take"))
        yield {"position": format_id(game), "about": about, "principles": []}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=_FIRST_SEED, help="of the first game")
    asked = parser.parse_args()
    found = (case for seed in count(asked.seed) for case in cases_of(seed))
    for case in islice(found, asked.count):
        print(json.dumps(case), flush=True)


if __name__ == "__main__":
    main()
