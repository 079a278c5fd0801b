"""GNU Backgammon as an independent judge at 2-ply: of plays with no cube, and of the cube."""

import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from goldpoint.formats.gnubg_id import format_gnubg_id
from goldpoint.rules.game import Game
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import Position

# These run inside GNU Backgammon. A board is [the other side, the side on roll].
_PLAYS = """
import json, gnubg

for command in ("set jacoby off", "set player 0 human", "new game"):
    gnubg.command(command)
cube, settings = gnubg.cubeinfo(), gnubg.evalcontext()

def equity(result, plies):
    board, points_won = result
    return points_won or -gnubg.evaluate(board, cube, dict(settings, cubeful=0, plies=plies))[5]

answers = []
for boards in json.load(open("questions.json")):
    glance = [equity(board, 0) for board in boards]
    order = sorted(range(len(boards)), key=lambda index: -glance[index])
    close = [index for index in order[:8] if glance[index] >= max(glance) - 0.16]
    deep = {index: equity(boards[index], 2) for index in {0, *close}}
    spread = max(max(glance) - min(glance), max(deep.values()) - min(deep.values()))
    answers.append(max(deep.values()) - deep[0] if spread >= 0.001 else None)
json.dump(answers, open("answers.json", "w"))
"""
_AT_EACH_ID = """
import json, gnubg

for command in ("player 0 human", "player 1 human", "confirm default no", "beavers 0"):
    gnubg.command("set " + command)
answers = []
for identifier in json.load(open("questions.json")):
    gnubg.command("set gnubgid " + identifier)
    cube, settings = gnubg.cubeinfo(), dict(gnubg.evalcontext(), cubeful=1, plies=2)
    answers.append({})
json.dump(answers, open("answers.json", "w"))
"""


def losses(decisions: Sequence[Sequence[Position]]) -> list[float | None]:
    """For each list of results, what the first loses; None where nothing matters.

    As in its own analysis, it searches up to eight plays within 0.16, and the one played.
    """
    questions = [
        [((result.own[1:], result.other[1:]), result.points_won) for result in results]
        for results in decisions
    ]
    return _ask(_PLAYS, questions)


def cube_equities(games: Sequence[Game]) -> list[tuple[float, float]]:
    """For each, the equity of no double and of a taken double, where a pass is 1."""
    question = "gnubg.cfevaluate(gnubg.board(), cube, settings)[1:3]"
    return _ask(_AT_EACH_ID.format(question), [format_gnubg_id(game) for game in games])


def equities_on_roll(games: Sequence[Game]) -> list[float]:
    """For each, the equity of the side on roll, with the cube and the score."""
    question = "gnubg.cfevaluate(gnubg.board(), cube, settings)[0]"
    return _ask(_AT_EACH_ID.format(question), [format_gnubg_id(game) for game in games])


def best_results(games: Sequence[Game]) -> list[Position]:
    """For each, the board after its best play of the dice, with the cube and the score."""
    question = "gnubg.findbestmove(gnubg.board(), cube, settings)"
    answers = _ask(_AT_EACH_ID.format(question), [format_gnubg_id(game) for game in games])
    results = []
    for game, points in zip(games, answers, strict=True):
        assert game.roll
        play = " ".join(
            f"{start}/{end}" for start, end in zip(points[::2], points[1::2], strict=True)
        )
        results.append(parse_play(game.position, game.roll, play).result)
    return results


def _ask(script: str, questions: object) -> list[Any]:
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not program:
        raise SystemExit("This needs GNU Backgammon (Debian's gnubg).")
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "questions.json").write_text(json.dumps(questions))
        (folder / "judge.py").write_text(script)
        subprocess.run(
            [program, "--tty", "--quiet", "--no-rc", "--python", "judge.py"],
            cwd=folder,
            env={**os.environ, "HOME": name},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return list(json.loads((folder / "answers.json").read_text()))
