"""Compare our cube actions with GNU Backgammon's at 2-ply, where its margin is clear."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from goldpoint.coach.grading.cube import PASS, ProperAction, gain_from_doubling
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes
from harness import gnubg
from harness.sparring import engine, turns

MARGIN = 0.07
WANTED = 400
_FIRST_GAME = 3_000_000


def decisions(seed: int = 0) -> Iterator[Game]:
    """Yield positions in which the side on roll is the favourite, as the rest are no decision."""
    chance = random.Random(seed)
    for number in count(_FIRST_GAME + seed):
        for turn in turns(number):
            waiting = turn.position.flipped()
            wins = 1 - engine().evaluate([waiting], 1)[0].win
            stakes = _random_stakes(chance)
            if 0.55 < wins < 0.95 and stakes.may_double(Side.WHITE) and chance.random() < 0.3:
                yield Game(turn.position, phase=Phase.ROLL, stakes=stakes)


def _random_stakes(chance: random.Random) -> Stakes:
    cube = chance.choice((Cube(), Cube(), Cube(2, Side.WHITE)))
    length = chance.choice((0, 0, 0, 3, 5, 7, 11))
    if not length:
        return Stakes(cube, jacoby=chance.random() < 0.5)
    return Stakes(cube, length, chance.randrange(length), chance.randrange(length))


def compare(games: list[Game]) -> Iterator[tuple[Game, ProperAction, ProperAction]]:
    """Yield each clear decision, with GNU Backgammon's action and then ours."""
    for game, (no_double, double_take) in zip(games, gnubg.cube_equities(games), strict=True):
        ours = engine().cube(game.position, game.stakes)
        theirs = ours._replace(no_double=no_double, double_take=double_take)
        if min(abs(gain_from_doubling(theirs)), abs(double_take - PASS)) >= MARGIN:
            yield game, ProperAction.of(theirs), ProperAction.of(ours)


def main() -> None:
    source, seen, agreed, actions = decisions(), Counter[str](), Counter[str](), Counter[str]()
    while seen["All"] < WANTED:
        for game, theirs, ours in compare(list(islice(source, 100))):
            actions[theirs] += 1
            for row in ("Match" if game.stakes.length else "Unlimited", "All"):
                seen[row] += 1
                agreed[row] += theirs is ours
            if theirs is not ours:
                print(f"{format_xgid(game)}: theirs {theirs}, ours {ours}")
    print("| Play | Decisions | Same action |\n|---|---|---|")
    for row in ("Unlimited", "Match", "All"):
        print(f"| {row} | {seen[row]} | {agreed[row] / seen[row]:.1%} |")
    print("Their actions:", ", ".join(f"{number} {name}" for name, number in actions.most_common()))


if __name__ == "__main__":
    main()
