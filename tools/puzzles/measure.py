"""Measure the puzzles by GNU Backgammon, by real players' choices, and by simulated learners."""

import argparse
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from goldpoint.coach.grading.grades import Grade
from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import ANSWERS_TO_A_DOUBLE, Puzzle
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from harness import gnubg
from harness.sparring import in_parallel
from tools.coach.real_errors import cases
from tools.puzzles.learners import SETTLED_AFTER, Career, career
from tools.puzzles.plays import Choice

_SAMPLE, _CONFIRMED = 500, 0.02
_LEARNERS = 20
"""This many learners of each level are simulated."""


def referees_margins(sample: list[Puzzle]) -> list[float]:
    """Measure how far GNU Backgammon 2-ply puts each answer ahead of its tempting choice."""
    plain = [each for each in sample if each.roll and not each.needs_the_cube]
    scored = [each for each in sample if each.roll and each.needs_the_cube]
    cubes = [each for each in sample if not each.roll]
    results = [each.play(play).result for each in plain for play in (each.answer, each.tempting)]
    equities = gnubg.equities_after(results, 2)
    games = [_after(each, play) for each in scored for play in (each.answer, each.tempting)]
    equities += [-equity for equity in gnubg.equities_on_roll(games)]
    margins = [best - other for best, other in zip(equities[::2], equities[1::2], strict=True)]
    for puzzle, values in zip(cubes, gnubg.cube_equities([p.game for p in cubes]), strict=True):
        no_double, take = values
        gain = take - 1 if puzzle.answer in ANSWERS_TO_A_DOUBLE else min(take, 1) - no_double
        margins.append(gain if puzzle.answer in ("double", "pass") else -gain)
    return margins


def _after(puzzle: Puzzle, notation: str) -> Game:
    result, stakes = puzzle.play(notation).result, puzzle.game.stakes
    return Game(result.flipped(), phase=Phase.ROLL, stakes=stakes.seen_by(Side.BLACK))


class _RealChoice(NamedTuple):
    rating: int
    is_error: bool
    is_clear: bool


def _real_choice(case: dict[str, Any]) -> _RealChoice:
    game = parse_id(case["position"])
    choice = Choice(game.position, Roll.parse(case["roll"]), game.movers_stakes)
    loss = case["loss"].get(case["played"], max(case["loss"].values()))
    return _RealChoice(choice.rating, Grade.of(loss).is_error, choice.tempting is not None)


def _print_fifths(name: str, choices: list[_RealChoice]) -> None:
    ranked = sorted(choices, key=lambda each: each.rating)
    ends = [len(ranked) * fifth // 5 for fifth in range(6)]
    shares = (fmean(each.is_error for each in ranked[a:b]) for a, b in pairwise(ends))
    print(f"| {name} ({len(ranked):,}) |", " | ".join(f"{share:.1%}" for share in shares), "|")


def print_real_players(folder: Path) -> None:
    choices = in_parallel(_real_choice, cases(folder, "real_plays"))
    print("| Real players' errors, by fifths | Easiest | | | | Hardest |\n" + "|---" * 6 + "|")
    _print_fifths("All decisions", choices)
    _print_fifths("Those with a clear answer", [each for each in choices if each.is_clear])


def print_referee() -> None:
    margins = referees_margins(Random(0).sample(list(puzzles().values()), _SAMPLE))
    share = fmean(margin >= _CONFIRMED for margin in margins)
    print(f"\nGNU Backgammon confirms {share:.1%} of {_SAMPLE} puzzles.")


def _careers(seed: int) -> list[Career]:
    return [career(level, Random(f"{seed} {number}")) for number, level in LEVELS.items()]


def print_learners() -> None:
    runs = in_parallel(_careers, range(_LEARNERS))
    print(
        f"\n| Level | Rating after {SETTLED_AFTER} | Range | Solved after that |\n"
        + "|---" * 4
        + "|"
    )
    for level, careers in zip(LEVELS.values(), zip(*runs, strict=True), strict=True):
        ratings, solved = [each.rating for each in careers], fmean(each.solved for each in careers)
        spread = f"{min(ratings):.0f} to {max(ratings):.0f}"
        print(f"| {level.title} | {fmean(ratings):.0f} | {spread} | {solved:.0%} |")
    in_order = sum(all(a.rating < b.rating for a, b in pairwise(run)) for run in runs)
    print(f"\nAll five are in order in {in_order} of {_LEARNERS} runs.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds real_plays.jsonl")
    print_real_players(parser.parse_args().folder)
    print_referee()
    print_learners()


if __name__ == "__main__":
    main()
