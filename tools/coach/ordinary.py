"""Draw errors that the three weakest levels make in seeded games, as lines to be labelled.

python -m tools.coach.ordinary COUNT prints them in the form of ordinary_errors.jsonl, whose
`principles` are model-labelled with the board in view. That file also has gross errors, and
puzzles in which a rare sentence applies, so that the ranker has met those too.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.opponents.computer import choose_play
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from harness.sparring import engine

FIRST_SEED = 7_000_000
_WEAKEST = (1, 2, 3)
_SHARE_OF_TURNS = 0.3
"""Each turn is as likely to be judged, so every stage of the game has its natural share."""
_SHARE_WITH_A_CUBE = 0.15


def errors_of(seed: int) -> Iterator[Verdict]:
    """Yield a few of the mistakes and blunders in one game."""
    chance = Random(seed)
    stakes = Stakes(Cube()) if chance.random() < _SHARE_WITH_A_CUBE else NO_CUBE
    levels = [LEVELS[chance.choice(_WEAKEST)] for _ in range(2)]
    position = START
    while not position.is_over:
        roll = Roll.of(chance.randint(1, 6), chance.randint(1, 6))
        if legal_plays(position, roll):
            play = choose_play(
                position, roll, levels[0], chance=chance, evaluator=engine(), stakes=stakes
            )
            if chance.random() < _SHARE_OF_TURNS:
                verdict = analyse(position, roll, engine(), stakes).judge(play, engine())
                if verdict.loss >= Grade.MISTAKE.floor:
                    yield verdict
            position = play.result
        position = position.flipped()
        levels.reverse()


def _line(verdict: Verdict) -> str:
    game = Game(verdict.position, phase=Phase.ROLL, stakes=verdict.stakes)
    return json.dumps(
        {
            "position": format_id(game),
            "roll": str(verdict.roll),
            "better": format_play(verdict.best.steps),
            "worse": format_play(verdict.play.steps),
            "principles": [],
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
    asked = parser.parse_args()
    errors = (verdict for seed in count(asked.seed) for verdict in errors_of(seed))
    for verdict in islice(errors, asked.count):
        print(_line(verdict), flush=True)


if __name__ == "__main__":
    main()
