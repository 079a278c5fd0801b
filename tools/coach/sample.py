"""Print the coach's words on errors drawn at random, to be read after a change."""

import argparse
import random
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.commentary import comment, diagnose
from goldpoint.coach.wording.voice import Voice
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import format_play
from goldpoint.rules.side_names import BLACK
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import YOU, YOUR_PLAY
from harness.sparring import engine, turns
from tools.coach.real_errors import real_errors

_VOICE = Voice(YOU, BLACK, worse=YOUR_PLAY)
_SHARE_OF_A_GAME = 0.15


def beginners_plays(seed: int) -> Iterator[Verdict]:
    """Yield verdicts on a careless player's plays, taking few from any one game."""
    chance = random.Random(seed)
    for game in count(10**6 * (seed + 1)):
        for turn in turns(game):
            if turn.chosen != turn.ranked[0] and chance.random() < _SHARE_OF_A_GAME:
                yield analyse(turn.position, turn.roll, engine()).judge(turn.chosen, engine())


def real_plays(folder: Path, seed: int) -> Iterator[Verdict]:
    errors = real_errors(folder, are_unseen=True)
    for error in random.Random(seed).sample(errors, len(errors)):
        analysis = analyse(error.position, error.roll, engine(), error.stakes)
        yield analysis.judge(error.played, engine())


def _print(verdict: Verdict) -> None:
    said = comment(diagnose(verdict, engine()), _VOICE)
    identifier = format_id(Game(verdict.position, phase=Phase.ROLL, stakes=verdict.stakes))
    played = format_play(verdict.play.steps)
    words = [*said.sentences, f"Your play {say(said.cost)}.", said.merit and said.merit.text]
    print(f"{identifier} {verdict.roll}, {said.kind}. {verdict.grade.title()}: {played}.")
    print(" ", *filter(None, words))
    if said.what_if:
        print("  What if?", said.what_if.text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--real", type=Path, help="a folder of real players' errors")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    folder, seed = arguments.real, arguments.seed
    plays = real_plays(folder, seed) if folder else beginners_plays(seed)
    for verdict in islice((each for each in plays if each.grade.is_error), arguments.count):
        _print(verdict)


if __name__ == "__main__":
    main()
