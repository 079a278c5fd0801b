"""Measure where the placement puts learners who play as each of the computer's levels does."""

from collections import Counter
from random import Random

from goldpoint.course.placement import POSITIONS, next_position, standard_shown
from goldpoint.opponents.levels import GENTLEST, LEVELS, Level
from tools.puzzles.learners import solves

_RUNS = 1000


def placed_level(level: Level, chance: Random) -> int:
    answers: list[tuple[str, bool]] = []
    for _ in range(POSITIONS):
        puzzle = next_position(answers, (), chance)
        answers.append((puzzle.id, solves(puzzle, level, chance)))
    return GENTLEST + standard_shown(answers)


def main() -> None:
    for number, level in LEVELS.items():
        found = Counter(
            placed_level(level, Random(f"level {number}, run {run}")) for run in range(_RUNS)
        )
        near = sum(count for placed, count in found.items() if abs(placed - number) <= 1)
        print(f"{level.title}: {found[number] / _RUNS:.0%} exact, {near / _RUNS:.1%} within one")


if __name__ == "__main__":
    main()
