"""Measures how often the concepts, not told which play is better, pick the one that is."""

import argparse
import random
from typing import NamedTuple

from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.context import GamePhase, phase_of
from goldpoint.coach.grades import Grade
from goldpoint.coach.weighing import weigh
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import legal_plays
from tools.sparring import Decision, batch_of_decisions, in_parallel

HELD_OUT = range(2000, 2006)
FOR_STUDY = range(1000, 1006)
"""Misses are read from other games than those measured, so that no concept is made for them."""


class Trial(NamedTuple):
    phase: GamePhase
    loss: float
    agrees: bool
    description: str


def trials_of_batch(number: int) -> list[Trial]:
    chance = random.Random(number)
    return [trial(decision, chance) for decision in batch_of_decisions(number) if decision.errors]


def trial(decision: Decision, chance: random.Random) -> Trial:
    position, best = decision.position, decision.candidates[0][0]
    worse, loss = chance.choice(decision.errors)
    shown = chance.sample([best, worse], 2)
    differences = weigh(*(Facts(position, result) for result in shown))
    balance = sum(difference.weight for difference in differences)
    agrees = balance != 0 and shown[balance < 0] == best
    description = ""
    if not agrees:
        names = {
            play.result: format_play(play.steps) for play in legal_plays(position, decision.roll)
        }
        heaviest = differences[0].concept.name if differences else "no concept differs"
        description = (
            f"{format_position_id(position)} {decision.roll}: {names[best]} beats {names[worse]} "
            f"by {loss:.3f} ({phase_of(position)}; {heaviest})"
        )
    return Trial(phase_of(position), loss, agrees, description)


def row(name: str, trials: list[Trial]) -> str:
    blunders = [trial for trial in trials if trial.loss >= Grade.BLUNDER.floor]
    cells = [
        f"{len(group):,} | {sum(trial.agrees for trial in group) / len(group):.1%}"
        for group in (trials, blunders)
    ]
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list misses, from other games")
    studying = parser.parse_args().misses
    batches = in_parallel(trials_of_batch, FOR_STUDY if studying else HELD_OUT)
    trials = [trial for batch in batches for trial in batch]
    if studying:
        print(*(trial.description for trial in trials if not trial.agrees), sep="\n")
    print("| Phase | Pairs | Agreement | Blunders | Agreement |\n|---|---|---|---|---|")
    for phase in GamePhase:
        print(row(phase.capitalize(), [trial for trial in trials if trial.phase is phase]))
    print(row("All", trials))


if __name__ == "__main__":
    main()
