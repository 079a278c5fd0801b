"""Mine further games for the principles that have too few puzzles, and add the new puzzles.

python -m tools.puzzles.more GAMES
"""

import argparse
from collections import Counter
from collections.abc import Collection, Iterator
from functools import partial

from goldpoint.coach.cube_reasons import CUBE_PRINCIPLES, cube_principles
from goldpoint.coach.ideas import taught
from goldpoint.coach.play_reasons.score import CUBE
from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.sparring import engine, in_parallel
from tools.puzzles.cubes import cube_puzzle, likely_verdicts
from tools.puzzles.mining import game
from tools.puzzles.plays import Choice
from tools.puzzles.themes import ENOUGH, principles_of
from tools.puzzles.writing import write_puzzles

_FIRST_GAME = 10_000
"""The seeds start after those that the other puzzles came from."""
_OWN_CUBE, _THEIR_CUBE = (Stakes(Cube(2, side)) for side in Side)


def _candidates(choice: Choice, wanted: Collection[str]) -> Iterator[Puzzle | None]:
    if choice.may_teach(wanted):
        yield choice.puzzle()
    if CUBE in wanted and choice.position.has_contact:
        owning, facing = (
            Choice(choice.position, choice.roll, each) for each in (_OWN_CUBE, _THEIR_CUBE)
        )
        if owning.best != facing.best:
            yield owning.puzzle(facing.best)
    if CUBE_PRINCIPLES.keys() & wanted:
        for likely in likely_verdicts(choice.position, _OWN_CUBE):
            if set(cube_principles(likely, engine())).intersection(wanted):
                yield cube_puzzle(likely)


def _of_game(wanted: Collection[str], seed: int) -> list[tuple[Puzzle, list[str]]]:
    found = (puzzle for choice in game(seed) for puzzle in _candidates(choice, wanted) if puzzle)
    return [(puzzle, principles_of(puzzle)) for puzzle in found]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    seeds = range(_FIRST_GAME, _FIRST_GAME + parser.parse_args().games)
    kept = dict(puzzles())
    counts = Counter(puzzle.principle for puzzle in kept.values())
    wanted = {name for name in taught() if counts[name] < ENOUGH}
    for found in in_parallel(partial(_of_game, wanted), seeds):
        for puzzle, fitting in found:
            lacking = [name for name in fitting if counts[name] < ENOUGH and name in wanted]
            if lacking and puzzle.id not in kept:
                counts[lacking[0]] += 1
                kept[puzzle.id] = puzzle.model_copy(update={"principle": lacking[0]})
    write_puzzles(kept[name] for name in sorted(kept))
    print("Too few:", {name: counts[name] for name in sorted(wanted) if counts[name] < ENOUGH})


if __name__ == "__main__":
    main()
