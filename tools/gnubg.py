"""GNU Backgammon as an independent judge of plays: 2-ply, with no cube."""

import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from goldpoint.rules.position import Position

# This runs inside GNU Backgammon. A board is [the other side, the side on roll].
_SCRIPT = """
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


def losses(decisions: Sequence[Sequence[Position]]) -> list[float | None]:
    """For each list of results, what the first loses; None where nothing matters.

    As in its own analysis, it searches up to eight plays within 0.16, and the one played.
    """
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not program:
        raise SystemExit("This needs GNU Backgammon (Debian's gnubg).")
    questions = [
        [((result.own[1:], result.other[1:]), result.points_won) for result in results]
        for results in decisions
    ]
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "questions.json").write_text(json.dumps(questions))
        (folder / "judge.py").write_text(_SCRIPT)
        subprocess.run(
            [program, "--tty", "--quiet", "--no-rc", "--python", "judge.py"],
            cwd=folder,
            env={**os.environ, "HOME": name},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        answers: list[float | None] = json.loads((folder / "answers.json").read_text())
    return answers
