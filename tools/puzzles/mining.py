"""This module finds puzzles in seeded games between the computer's human-like levels."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from goldpoint.coach.cube_reasons import cube_principle
from goldpoint.coach.positions.kinds import kind_of
from goldpoint.coach.principles import SCORE
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.opponents.computer import best_noticed, is_infallible
from goldpoint.opponents.levels import GENTLEST, LEVELS, STRONGEST
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import START, Position, Side
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from harness.sparring import CACHE, engine
from tools.puzzles.cubes import cube_puzzle, likely_verdicts
from tools.puzzles.plays import Choice

GAMES_PER_BATCH = 50
BAND = 250
"""A band of ratings is this wide."""
_PLAYS_OF_A_SORT, _CUBES_OF_A_SORT = 1, 3
"""A batch takes this many puzzles of a sort. A play needs room in one of two sorts: its principle
and band, or its kind of position. A cube's sort is its principle and answer."""
_CUBE_CHANCE, _SCORE_CHANCE = 0.45, 0.06
_UNLIMITED = [Stakes(Cube()), Stakes(Cube()), Stakes(Cube(2, Side.WHITE))]
_CUBE_SCORES = [
    Stakes(Cube(), 5, white, black)
    for white, black in ((0, 3), (3, 0), (1, 3), (3, 1), (2, 3), (3, 2), (3, 3), (3, 4), (1, 4))
]
_PLAY_SCORES = [
    Stakes(Cube(), 5, 4, 4),
    Stakes(Cube(), 5, 3, 4, crawford=True),
    Stakes(Cube(), 5, 4, 3, crawford=True),
]
"""At these scores, gammons are worth nothing, or everything to one side."""


def batch_of_puzzles(number: int) -> list[Puzzle]:
    """Mine one batch of games, with each twin after its puzzle. Batches are kept on disk."""
    path = CACHE.with_name("puzzles") / f"{number}.jsonl"
    if not path.exists():
        miner, first = _Miner(Random(f"puzzles {number}")), number * GAMES_PER_BATCH
        choices = (each for seed in range(first, first + GAMES_PER_BATCH) for each in game(seed))
        lines = [found.model_dump_json() for each in choices for found in miner.puzzles(each)]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines))
    return list(map(Puzzle.model_validate_json, path.read_text().splitlines()))


def game(seed: int) -> Iterator[Choice]:
    """Yield the turns that offer a choice, in one game without a cube."""
    chance, position = Random(f"game {seed}"), START
    levels = [LEVELS[chance.randrange(GENTLEST, STRONGEST)] for _ in Side]
    while not position.is_over:
        choice = Choice(position, Roll.of(chance.randint(1, 6), chance.randint(1, 6)), NO_CUBE)
        if len(choice.plays) > 1:
            yield choice
        if not choice.plays:
            position = choice.position
        elif is_infallible(position, list(choice.plays.values()), levels[0]):
            position = choice.best
        else:
            position = best_noticed(choice.scores, choice.appeal, levels[0], chance)
        position = position.flipped()
        levels.reverse()


class _Miner:
    """A `_Miner` takes only a few puzzles of each sort, to spend its search on the rarer ones."""

    def __init__(self, chance: Random) -> None:
        self._chance, self._taken = chance, Counter[object]()

    def puzzles(self, choice: Choice) -> Iterator[Puzzle]:
        yield from self._of_play(choice)
        if choice.position.has_contact and self._chance.random() < _SCORE_CHANCE:
            yield from self._at_a_score(choice)
        if self._chance.random() < _CUBE_CHANCE:
            yield from self._of_cube(choice.position)

    def _of_play(self, choice: Choice) -> Iterator[Puzzle]:
        if not (principle := choice.likely_principle()):
            return
        sorts = (principle, choice.rating // BAND), kind_of(choice.position)
        if any(self._taken[sort] < _PLAYS_OF_A_SORT for sort in sorts) and (
            found := choice.puzzle()
        ):
            self._taken.update(sorts)
            yield from _with_twin(choice, found)

    def _at_a_score(self, choice: Choice) -> Iterator[Puzzle]:
        scored = Choice(choice.position, choice.roll, self._chance.choice(_PLAY_SCORES))
        found = scored.puzzle(choice.best) if scored.best != choice.best else None
        if found and found.principle == SCORE:
            yield from _with_twin(scored, found)

    def _of_cube(self, position: Position) -> Iterator[Puzzle]:
        stakes = self._chance.choice(self._chance.choice([_UNLIMITED, _UNLIMITED, _CUBE_SCORES]))
        # One at most, or the doubler's choice would give away the answer to it.
        verdicts = list(likely_verdicts(position, stakes))
        for likely in self._chance.sample(verdicts, min(len(verdicts), 1)):
            sort = cube_principle(likely, engine()), likely.best
            if self._taken[sort] < _CUBES_OF_A_SORT and (found := cube_puzzle(likely)):
                self._taken[sort] += 1
                yield found


def _with_twin(choice: Choice, puzzle: Puzzle) -> list[Puzzle]:
    twin = choice.twin(puzzle)
    if twin is None:
        return [puzzle]
    return [
        puzzle.model_copy(update={"twin": twin.id}),
        twin.model_copy(update={"twin": puzzle.id}),
    ]
