import json
import subprocess
import sys

import pytest

from harness.matches import SAMPLES, TWO_GAMES, typed, zipped
from tools.check_matches import fault

GAMES = [{"turns": 5, "winner": 1, "points": 2}, {"turns": 2, "winner": 0, "points": 1}]


def show(*arguments):
    command = [sys.executable, "-m", "goldpoint", "show", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "text_despite_its_name.xg"
    path.write_text(TWO_GAMES, encoding="utf-8")
    return path


def test_json(file):
    printed = json.loads(show(file, "--json").stdout)
    games = [{**game, "scored": game["points"]} for game in GAMES]
    assert printed == {"length": 5, "players": ["Ann", "Zoë Day"], "games": games, "notes": []}


def test_the_summary_mentions_illegal_plays(file):
    file.write_bytes(typed("31: 8/4 6/4 | 42: 8/4 6/4", "| Wins 1 point"))
    assert show(file).stdout.splitlines() == [
        "Ann against Bo, 7 point match",
        "Game 1, at 0-0: 2 turns, Bo wins 1 point",
        "  Line 4: An illegal play was made. The board is kept as played.",
    ]


@pytest.mark.parametrize(
    ("name", "words"), [("missing.mat", "Cannot read"), (".", "Cannot read"), ("bad.mat", "Line 4")]
)
def test_a_failure_is_one_line(tmp_path, name, words):
    (tmp_path / "bad.mat").write_bytes(typed("31: 9/5"))
    finished = show(tmp_path / name, "--json")
    assert (finished.returncode, finished.stdout) == (1, "")
    (line,) = finished.stderr.splitlines()
    assert words in line


@pytest.mark.parametrize("command", ["show", "review"])
def test_a_position_and_a_zip_of_several_matches_are_refused_as_such(tmp_path, command):
    several = tmp_path / "club.zip"
    several.write_bytes(zipped({"a.mat": TWO_GAMES, "b.mat": typed("31: 8/5 6/5")}))
    for path, words in (
        (several, "holds several matches"),
        (SAMPLES / "xgp.xgp", "position, not a match. Its ID is XGID=-b---BD-B---eE---c-e----B-:"),
    ):
        arguments = [sys.executable, "-m", "goldpoint", command, path]
        finished = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
        assert (finished.returncode, words in finished.stderr) == (1, True)


def test_the_folder_check_reports_each_difference(file):
    assert fault(file, {"length": 5, "games": GAMES}) is None
    assert "length 5" in fault(file, {"length": 7, "games": GAMES})
    assert "2 games" in fault(file, {"length": 5, "games": GAMES[:1]})
    assert "game 1" in fault(file, {"length": 5, "games": GAMES[::-1]})
    assert "not in" in fault(file, None)


@pytest.mark.parametrize("command", ["show", pytest.param("review", marks=pytest.mark.full)])
def test_a_name_that_the_terminal_cannot_print_is_no_failure(file, command, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    arguments = [sys.executable, "-m", "goldpoint", command, file]
    finished = subprocess.run(arguments, capture_output=True, text=True, timeout=120)
    assert (finished.returncode, "Zo? Day" in finished.stdout) == (0, True)
