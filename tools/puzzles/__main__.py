"""Mine the puzzles from seeded games, and write their file."""

import math
from collections import Counter

from goldpoint.course.puzzles.puzzle import Puzzle
from harness.sparring import in_parallel
from tools.puzzles.mining import batch_of_puzzles
from tools.puzzles.writing import write_puzzles

_BATCHES = 18


def distinct(found: list[Puzzle]) -> list[Puzzle]:
    """Drop repeats of a puzzle that two games led to, and any twin that this leaves on its own."""
    by_id = {puzzle.id: puzzle for puzzle in reversed(found)}

    def has_its_twin(puzzle: Puzzle) -> bool:
        return puzzle.twin is None or by_id[puzzle.twin].twin == puzzle.id

    return sorted(filter(has_its_twin, by_id.values()), key=lambda puzzle: puzzle.id)


def with_a_sixth_on_the_cube(puzzles: list[Puzzle]) -> list[Puzzle]:
    """Cut the cube puzzles to a sixth of the total, dropping from the commonest principles."""
    met, turn = Counter[str](), {}
    for puzzle in (each for each in puzzles if not each.roll):
        met[puzzle.principle] += 1
        turn[puzzle.id] = met[puzzle.principle]
    wanted = math.ceil((len(puzzles) - len(turn)) / 5)
    kept = set(sorted(turn, key=turn.__getitem__)[:wanted])
    return [puzzle for puzzle in puzzles if puzzle.roll or puzzle.id in kept]


def main() -> None:
    batches = in_parallel(batch_of_puzzles, range(_BATCHES))
    puzzles = with_a_sixth_on_the_cube(distinct([each for batch in batches for each in batch]))
    write_puzzles(puzzles)
    print(f"{len(puzzles):,} puzzles, {sum(not each.roll for each in puzzles):,} on the cube.")


if __name__ == "__main__":
    main()
