"""Bring the puzzles' themes up to date with the coach, and change nothing else in them.

A puzzle goes under the principle that the coach gives first. A principle that is then left with
too few takes those in which it is the nearest runner-up, and their feedback leads with it.
"""

from collections import Counter
from dataclasses import replace

from goldpoint.coach.cube_reasons import cube_principles
from goldpoint.coach.grading.analysis import compare
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.ideas import OTHER, taught
from goldpoint.coach.play_reasons.choosing import ranked_claims
from goldpoint.coach.play_reasons.score import blame
from goldpoint.coach.positions.kinds import kind_of
from goldpoint.coach.principles.pairs import Pair
from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import ANSWERS_TO_A_DOUBLE, Puzzle
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Phase
from harness.sparring import engine, in_parallel
from tools.puzzles.writing import write_puzzles

ENOUGH = 8
"""Each principle should have this many puzzles."""
_PARTS = 16


def principles_of(puzzle: Puzzle) -> list[str]:
    """List the principles by which the coach can explain a puzzle, its own choice first."""
    game = puzzle.game
    if puzzle.roll is None:
        phase = Phase.DOUBLED if puzzle.answer in ANSWERS_TO_A_DOUBLE else Phase.ROLL
        values = engine().cube(game.position, game.stakes)
        return cube_principles(CubeVerdict.advised(replace(game, phase=phase), values), engine())
    plays = puzzle.play(puzzle.answer), puzzle.play(puzzle.tempting)
    verdict = compare(game.position, Roll.parse(puzzle.roll), *plays, game.stakes, engine())
    if blamed := blame(verdict, engine()):
        return [blamed.principle]
    return [claim.principle.id for claim in ranked_claims(Pair.of(verdict))] or [OTHER]


def shared_out(fitting: dict[str, list[str]]) -> dict[str, str]:
    """Choose each puzzle's principle from those that fit it. Both maps are by the puzzle's id."""
    chosen = {name: ranked[0] for name, ranked in fitting.items()}
    counts = Counter(chosen.values())
    runners_up = sorted(
        (place, name, principle)
        for name, ranked in fitting.items()
        for place, principle in enumerate(ranked[1:])
    )
    for _, name, principle in runners_up:
        if counts[principle] < ENOUGH < counts[chosen[name]]:
            counts.update({principle: 1, chosen[name]: -1})
            chosen[name] = principle
    return chosen


def _fitting(some: list[Puzzle]) -> dict[str, list[str]]:
    return {puzzle.id: principles_of(puzzle) for puzzle in some}


def main() -> None:
    every = list(puzzles().values())
    parts = in_parallel(_fitting, (every[n::_PARTS] for n in range(_PARTS)))
    chosen = shared_out({name: ranked for part in parts for name, ranked in part.items()})
    write_puzzles(
        each.model_copy(update={"principle": chosen[each.id], "kind": kind_of(each.game.position)})
        for each in every
    )
    counts = Counter(chosen.values())
    print(f"{sum(each.principle != chosen[each.id] for each in every)} puzzles changed.")
    print("Too few:", {name: counts[name] for name in taught() if counts[name] < ENOUGH})


if __name__ == "__main__":
    main()
