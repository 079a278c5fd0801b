"""Each leak is trained by a lesson, and by the puzzles whose tempting choice shows that leak."""

from functools import cache

from goldpoint.coach.grading.choices import cube_action
from goldpoint.coach.reviews.tendencies import OF_THE_CUBE, Tendency, leanings
from goldpoint.course.puzzles.library import puzzles

LESSONS = {
    Tendency.MISSED_DOUBLES: "cube-references",
    Tendency.EARLY_DOUBLES: "race-doubles",
    Tendency.WRONG_TAKES: "take-points",
    Tendency.WRONG_PASSES: "take-points",
    Tendency.HITS_SELDOM: "hits",
    Tendency.HITS_OFTEN: "hits",
    Tendency.TOO_SAFE: "safe-or-bold",
    Tendency.TOO_LOOSE: "shots",
    Tendency.RUNS_SOON: "holding-game",
    Tendency.RUNS_LATE: "back-checkers",
    Tendency.FEW_POINTS: "points",
    Tendency.BURIES: "timing",
}


@cache
def tendencies_tested(puzzle_id: str) -> frozenset[Tendency]:
    puzzle = puzzles()[puzzle_id]
    if puzzle.roll is None:
        return frozenset({OF_THE_CUBE[cube_action(puzzle.answer)]})
    tempting, answer = (puzzle.play(each).result for each in (puzzle.tempting, puzzle.answer))
    return frozenset(leanings(puzzle.game.position, tempting, answer))
