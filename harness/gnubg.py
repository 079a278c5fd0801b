"""This module runs GNU Backgammon as an independent judge, and as a peer to time."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from goldpoint.formats.ids.gnubg import format_gnubg_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import Position

# These run inside GNU Backgammon. A board is [the other side, the side on roll].
_WITHOUT_A_CUBE = """
import json, time, gnubg

for command in ("jacoby off", "player 0 human", "player 1 human", "threads 1", "display off"):
    gnubg.command("set " + command)
gnubg.command("new game")
cube, settings = gnubg.cubeinfo(), gnubg.evalcontext()
questions, answers = json.load(open("questions.json")), []

def equity(result, plies):
    board, points_won = result
    return points_won or -gnubg.evaluate(board, cube, dict(settings, cubeful=0, plies=plies))[5]
"""
_LOSSES = """
for boards in questions:
    glance = [equity(board, 0) for board in boards]
    order = sorted(range(len(boards)), key=lambda index: -glance[index])
    close = [index for index in order[:8] if glance[index] >= max(glance) - 0.16]
    deep = {index: equity(boards[index], 2) for index in {0, *close}}
    spread = max(max(glance) - min(glance), max(deep.values()) - min(deep.values()))
    answers.append(max(deep.values()) - deep[0] if spread >= 0.001 else None)
"""
_TIMED_ADVICE = """
import json, time, gnubg

for command in ("player 0 human", "player 1 human", "confirm default no", "threads 1"):
    gnubg.command("set " + command)
answers = []
for identifier, has_cube in json.load(open("questions.json")):
    gnubg.command("set gnubgid " + identifier)
    board, cube = gnubg.board(), gnubg.cubeinfo()
    settings, started = dict(gnubg.evalcontext(), cubeful=has_cube, plies=2), time.process_time()
    if gnubg.findbestmove(board, cube, settings):
        answers.append(time.process_time() - started)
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
"""
_SAVE = """
with open("answers.json", "w") as file:
    json.dump(answers, file)
"""


def losses(decisions: Sequence[Sequence[Position]]) -> list[float | None]:
    """Find what the first of each list of results loses, or None where all are equally good.

    As in its own analysis, GNU Backgammon searches up to eight plays within 0.16, and the one
    played.
    """
    return _ask(_WITHOUT_A_CUBE + _LOSSES, [list(map(_result, results)) for results in decisions])


def equities_after(results: Sequence[Position], plies: int) -> list[float]:
    """Get the mover's equity in each result, with no cube."""
    script = f"answers = [equity(result, {plies}) for result in questions]"
    return _ask(_WITHOUT_A_CUBE + script, list(map(_result, results)))


def time_advice(games: Sequence[Game]) -> float:
    """Measure the processor time of just the 2-ply searches for all the games' rolls."""
    questions = [(format_gnubg_id(game), int(game.stakes.cube is not None)) for game in games]
    seconds = _ask(_TIMED_ADVICE, questions)
    assert len(seconds) == len(games)
    return float(sum(seconds))


def time_analysis(match_file: Path, threads: int) -> float:
    """Time a match's analysis from start to exit, at 2-ply with the default filters."""
    commands = f"set threads {threads}", f'import mat "{match_file}"', "analyse match"
    script = f"""
import json, gnubg

for command in {commands!r}:
    gnubg.command(command)
answers = [move.get("analysis") for game in gnubg.match()["games"] for move in game["game"]]
"""
    started = time.perf_counter()
    if not any(_ask(script, None)):
        raise SystemExit("GNU Backgammon analysed nothing.")
    return time.perf_counter() - started


def cube_equities(games: Sequence[Game]) -> list[tuple[float, float]]:
    """Get each game's equity with no double and with a taken double, where a pass is 1."""
    question = "gnubg.cfevaluate(gnubg.board(), cube, settings)[1:3]"
    return _ask(_AT_EACH_ID.format(question), [format_gnubg_id(game) for game in games])


def equities_on_roll(games: Sequence[Game]) -> list[float]:
    """Get each game's equity for the side on roll, with the cube and the score."""
    question = "gnubg.cfevaluate(gnubg.board(), cube, settings)[0]"
    return _ask(_AT_EACH_ID.format(question), [format_gnubg_id(game) for game in games])


def best_results(games: Sequence[Game]) -> list[Position]:
    """Find the board after the best play of each game's dice, with the cube and the score."""
    question = "gnubg.findbestmove(gnubg.board(), cube, settings)"
    answers = _ask(_AT_EACH_ID.format(question), [format_gnubg_id(game) for game in games])
    return [
        _played(game.position, game.roll, points)
        for game, points in zip(games, answers, strict=True)
        if game.roll
    ]


def _result(result: Position) -> object:
    return (result.own[1:], result.other[1:]), result.points_won


def _played(position: Position, roll: Roll, points: Sequence[int]) -> Position:
    play = " ".join(f"{start}/{end}" for start, end in zip(points[::2], points[1::2], strict=True))
    return parse_play(position, roll, play).result


def _ask(script: str, questions: object) -> list[Any]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "questions.json").write_text(json.dumps(questions))
        (folder / "judge.py").write_text(script + _SAVE)
        subprocess.run(
            [_program(), "--tty", "--quiet", "--no-rc", "--python", "judge.py"],
            cwd=folder,
            env={**os.environ, "HOME": name},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return list(json.loads((folder / "answers.json").read_text()))


def printed(commands: Sequence[str]) -> str:
    """Run some of GNU Backgammon's own commands, and return what it prints."""
    with TemporaryDirectory() as home:
        return subprocess.check_output(
            [_program(), "--tty", "--quiet", "--no-rc"],
            input="\n".join(["set player 0 human", "set player 1 human", *commands, ""]),
            env={**os.environ, "HOME": home},
            text=True,
        )


def _program() -> str:
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not program:
        raise SystemExit("This needs GNU Backgammon (Debian's gnubg).")
    return program
