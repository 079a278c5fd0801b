"""Measure how often a profile of 40 games names a planted leak first, or one that is not there."""

from collections import Counter
from random import Random

from goldpoint.coach.reviews.tendencies import Tendency
from goldpoint.opponents.levels import LEVELS
from harness.leaky import Computer, Person, Player, games_of, leaks_in
from harness.sparring import in_parallel

_GAMES, _RUNS = 40, 10
_NOISE = 0.05
PLAYERS: dict[str, tuple[Player, Tendency | None]] = {
    "doubles late": (Person(_NOISE, lateness=0.2), Tendency.MISSED_DOUBLES),
    "passes too much": (Person(_NOISE, timidity=0.35), Tendency.WRONG_PASSES),
    "seldom hits": (Person(_NOISE, fear_of_hitting=0.15), Tendency.HITS_SELDOM),
    "plays too safe": (Person(_NOISE, fear_of_a_shot=0.008), Tendency.TOO_SAFE),
    "no leak": (Person(_NOISE), None),
    "no leak, weaker": (Person(2 * _NOISE), None),
    "the Steady level": (Computer(LEVELS[3]), None),
}


def _named_first(task: tuple[str, int]) -> Tendency | None:
    name, run = task
    leaks = leaks_in(games_of(PLAYERS[name][0], _GAMES, Random(f"{name} {run}")))
    return leaks[0].tendency if leaks else None


def main() -> None:
    for name, (_, planted) in PLAYERS.items():
        named = Counter(in_parallel(_named_first, [(name, run) for run in range(_RUNS)]))
        right = named.pop(planted, 0)
        print(f"{name}: right in {right} of {_RUNS}; otherwise {dict(named)}", flush=True)


if __name__ == "__main__":
    main()
