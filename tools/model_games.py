"""Rewrite `course/model_games.json` with the Expert's win that best shows each kind of game."""

import json
from collections import Counter
from importlib.resources import files
from pathlib import Path
from random import Random

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.cube import CubeVerdict, screen_cube
from goldpoint.coach.positions.kinds import Kind, has_leading_role, kind_of
from goldpoint.coach.reviews.review import Decision, is_cube_decision
from goldpoint.course.model_games import ModelChoice
from goldpoint.rules.actions import Moved, Opened, Rolled
from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.training.guessing import steps_of
from harness.sparring import engine, in_parallel

_KINDS = (
    Kind.BLITZ,
    Kind.PRIME_AGAINST_PRIME,
    Kind.HOLDING_GAME,
    Kind.BACK_GAME,
    Kind.ONE_CHECKER_BACK,
)
_GAMES = 400
_CHOICES = range(14, 36)


def _winners_steps(seed: int) -> list[ModelChoice]:
    chance, made = Random(seed), []
    record = Record.of(Game(stakes=Stakes(Cube()))).after(Opened(*chance.sample(FACES, 2)))
    while (game := record.game).result is None:
        if game.roll:
            found = analyse(game.position, game.roll, engine(), game.movers_stakes)
            if found.is_decision:
                made.append(Decision(record.seq, game.turn, found.verdict(found.best), False))
            record = record.after(Moved(tuple(found.best.moves)))
            continue
        action = None
        if game.may_double or game.phase is Phase.DOUBLED:
            verdict = CubeVerdict.advised(
                game, screen_cube(game.position, game.movers_stakes, engine())
            )
            action = verdict.action
            if is_cube_decision(verdict):
                made.append(Decision(record.seq, game.actor, verdict, False))
        record = record.after(action or Rolled(Roll.of(*chance.choices(FACES, k=2))))
    return steps_of(record, (each for each in made if each.side is game.result.winner))


def _turns_by_kind(steps: list[ModelChoice]) -> Counter[Kind]:
    problems = [Problem.parse(step.problem) for step in steps]
    kinds = ((kind_of(each.position), each.position) for each in problems if each.roll)
    return Counter(kind for kind, position in kinds if has_leading_role(position, kind))


def main() -> None:
    games = [each for each in in_parallel(_winners_steps, range(_GAMES)) if len(each) in _CHOICES]
    chosen = {kind: max(games, key=lambda steps: _turns_by_kind(steps)[kind]) for kind in _KINDS}
    listed = {
        kind: ",\n".join(step.model_dump_json(exclude_defaults=True) for step in steps)
        for kind, steps in chosen.items()
    }
    text = ",\n".join(f"{json.dumps(kind)}: [\n{steps}\n]" for kind, steps in listed.items())
    path = Path(str(files("goldpoint.course") / "model_games.json"))
    path.write_text(f"{{\n{text}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
