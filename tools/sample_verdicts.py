"""Prints the coach's words on errors from careless games, to be read after a change of wording."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from goldpoint.coach.analysis import Verdict, analyse
from goldpoint.coach.commentary import comment
from goldpoint.coach.context import GamePhase, phase_of
from goldpoint.coach.wording.voice import Voice
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.notation import format_play
from tools.sparring import engine, turns

_VOICE = Voice("you", "Black", worse="your play")


def errors(seed: int) -> Iterator[Verdict]:
    """Errors in turn from every phase, and few from any one game."""
    seen, chance = Counter[GamePhase](), random.Random(seed)
    for game in count(10**6 * (seed + 1)):
        for turn in turns(game):
            phase = phase_of(turn.position)
            is_wanted = seen[phase] <= min(seen[each] for each in GamePhase) + 6
            if is_wanted and turn.chosen != turn.ranked[0] and chance.random() < 0.3:
                verdict = analyse(turn.position, turn.roll, engine()).judge(turn.chosen, engine())
                if verdict.grade.is_error:
                    seen[phase] += 1
                    yield verdict


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for verdict in islice(errors(arguments.seed), arguments.count):
        said = comment(verdict, engine(), _VOICE)
        reasons = filter(None, (*said.explanation.reasons, said.explanation.merit))
        print(
            f"{format_position_id(verdict.position)} {verdict.roll}, {phase_of(verdict.position)}."
            f" {verdict.grade.title()}: {format_play(verdict.play.steps)}.\n ",
            f"Your play {said.cost}.",
            said.evidence or " ".join(reason.text for reason in reasons),
        )


if __name__ == "__main__":
    main()
