"""GNU Backgammon, given the same IDs, must see the same games."""

import os
import random
import shutil
import subprocess

import pytest

from goldpoint.formats.ids.gnubg import format_gnubg_id
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.position import BAR, POINTS, Side, opposite
from harness.boards import random_game, random_positions

pytestmark = pytest.mark.full

SETTINGS = [
    "set player 0 human",
    "set player 1 human",
    # Or it offers to turn the board round when the top player is on roll.
    "set confirm default no",
    "set output rawboard on",
]
QUESTIONS = ["show board", "show crawford", "show jacoby"]
LAST_ANSWER = "New money sessions are"


def ask_gnubg(commands, home):
    gnubg = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    assert gnubg, "This test needs GNU Backgammon (Debian's gnubg)."
    script = SETTINGS + [line for command in commands for line in (command, *QUESTIONS)]
    output = subprocess.run(
        [gnubg, "--tty", "--quiet", "--no-rc"],
        input="\n".join(script) + "\n",
        env={**os.environ, "HOME": str(home), "LC_ALL": "C"},
        capture_output=True,
        text=True,
        check=True,
        timeout=120,
    ).stdout
    return [their_view(answers) for answers in output.split(LAST_ANSWER)[:-1]]


def their_view(answers):
    """The raw board is FIBS's: colon-separated numbers, seen by the bottom player."""
    line = answers.rpartition("board:")[2].splitlines()[0]
    numbers = [int(field) for field in line.split(":")[2:]]
    return {
        "length and scores": numbers[:3],
        "board": numbers[3:29],
        "turn": Side.WHITE if numbers[29] == 1 else Side.BLACK,
        "dice": sorted(numbers[30:32]),
        "cube": numbers[34],
        "cube access": [bool(number) for number in numbers[35:37]],
        "crawford": "This game is the Crawford game" in answers,
        "jacoby": "This money session is played with the Jacoby rule" in answers,
    }


def our_view(game):
    (white, black), stakes = game.seen_by(Side.WHITE), game.stakes
    points = [white[point] - black[opposite(point)] for point in POINTS]
    return {
        "length and scores": [stakes.length, stakes.white_score, stakes.black_score],
        "board": [-black[BAR], *points, white[BAR]],
        "turn": game.turn,
        "dice": [game.roll.low, game.roll.high] if game.roll else [0, 0],
        "cube": stakes.cube.value,
        "cube access": [stakes.cube.owner in (None, side) for side in Side],
        "crawford": stakes.crawford,
        "jacoby": stakes.jacoby,
    }


@pytest.mark.parametrize(
    ("setting", "write"), [("gnubgid", format_gnubg_id), ("xgid", format_xgid)]
)
def test_gnu_backgammon_reads_ids_as_we_do(setting, write, tmp_path):
    chance = random.Random(1)
    ids = [write(random_game(position, chance)) for position in random_positions(300)]
    views = ask_gnubg([f"set {setting} {text}" for text in ids], tmp_path)
    for text, view in zip(ids, views, strict=True):
        assert our_view(parse_id(text)) == view, text
