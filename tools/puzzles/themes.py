"""Brings the puzzles' themes up to date with the coach, and changes nothing else in them."""

from dataclasses import replace

from goldpoint.coach.analysis import compare
from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.ideas import idea_of
from goldpoint.coach.kinds import kind_of
from goldpoint.coach.verdict import Verdict
from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import ANSWERS_TO_A_DOUBLE, Puzzle
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Phase
from harness.sparring import engine
from tools.puzzles.writing import write_puzzles


def with_todays_themes(puzzle: Puzzle) -> Puzzle:
    """The puzzle with the principle and the kind of game that the coach now gives it."""
    principle = idea_of(_verdict(puzzle), engine())
    return puzzle.model_copy(update={"principle": principle, "kind": kind_of(puzzle.game.position)})


def _verdict(puzzle: Puzzle) -> Verdict | CubeVerdict:
    """The verdict on the tempting play, or on the choice with the cube."""
    game = puzzle.game
    if puzzle.roll:
        plays = puzzle.play(puzzle.answer), puzzle.play(puzzle.tempting)
        return compare(game.position, Roll.parse(puzzle.roll), *plays, game.stakes, engine())
    phase = Phase.DOUBLED if puzzle.answer in ANSWERS_TO_A_DOUBLE else Phase.ROLL
    values = engine().cube(game.position, game.stakes)
    return CubeVerdict.advised(replace(game, phase=phase), values)


def main() -> None:
    found = list(map(with_todays_themes, puzzles().values()))
    write_puzzles(found)
    print(f"{sum(puzzle != puzzles()[puzzle.id] for puzzle in found)} puzzles changed.")


if __name__ == "__main__":
    main()
