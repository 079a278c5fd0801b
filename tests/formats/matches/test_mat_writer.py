import os
import random
import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from goldpoint.formats.matches.mat_names import plain_names
from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.actions import CubeAction, Moved, Opened, Resigned, Rolled, TookBack
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.game import Game
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from harness.matches import random_match
from harness.refusals import refused

STAKES = {
    "match": Stakes(Cube(), 5),
    "one point": Stakes(Cube(), 1),
    "money": Stakes(Cube(), jacoby=True, beavers=True),
    "no cube": NO_CUBE,
}
NAMES = [
    ("Ann", "Zoë Day"),
    ("; a : 3", 'say "31: 8/5"]'),
    ("Ann,1615", "1) Wins 2 points"),
    ("Game 2", "7 point match"),
    ("Sam", "Sam"),
    ("名前" * 20, "x" * 80),
    (":", "%s%n\\"),
]
CASES = [
    pytest.param(seed, names, stakes, id=f"{kind} {seed}")
    for kind, stakes in STAKES.items()
    for seed, names in enumerate(NAMES)
]


def read_back(records, names=("Ann", "Bo")):
    return [game.record for game in read_match(format_mat(names, records).encode()).games]


@pytest.mark.parametrize(("seed", "names", "stakes"), CASES)
def test_what_is_written_is_read_back_unchanged(seed, names, stakes):
    records = random_match(seed, stakes, slips=0.01)
    match = read_match(format_mat(names, records).encode())
    assert match.players == names
    for record, game in zip(records, match.games, strict=True):
        assert game.record == record


def test_first_tries_and_tied_openings_are_left_out():
    kept = [Opened(3, 1), Moved(((8, 3), (6, 1))), Rolled(Roll(6, 5))]
    played = [Opened(2, 2), kept[0], Moved(((24, 3), (24, 1))), TookBack(), *kept[1:]]
    assert read_back([Record.of(Game(), played)]) == [Record.of(Game(), kept)]


def test_a_roll_with_no_move_is_no_turn_until_it_is_played():
    hit = [Opened(2, 6), Moved(((24, 6), (13, 2))), Rolled(Roll(6, 1)), Moved(((13, 6), (8, 1)))]
    records = [Record.of(Game(), [*hit, Rolled(Roll(6, 6)), Resigned(Side.BLACK, 2)])]
    assert read_back(records) == records


def test_a_line_break_in_a_name_does_not_break_the_file():
    text = format_mat(("Ann\n Game 9", "Bo"), [Record.of(Game())])
    assert read_match(text.encode()).players == ("Ann Game 9", "Bo")


def test_there_must_be_a_game_to_write():
    with refused(InvalidError, "no game"):
        format_mat(("Ann", "Bo"), [])


def test_a_cube_past_the_limit_and_the_score_after_it_are_read_back():
    turn = [CubeAction.DOUBLE, CubeAction.TAKE]
    record = Record.of(Game(stakes=Stakes(Cube())), [Opened(3, 1), Moved(((8, 3), (6, 1)))])
    chance = random.Random(0)
    while record.game.stakes.points(1) < 2**40:
        roll = chance.choice(ROLLS)
        play, *_ = legal_plays(record.game.position, roll) or [Play((), record.game.position)]
        record = Record.of(record.start, [*record.actions, *turn, Rolled(roll), Moved(play.moves)])
    record = record.after(Resigned(Side.BLACK, 1))
    following = Record.of(Game(stakes=record.game.next_stakes), [Opened(3, 1)])
    assert following.start.stakes.white_score == 2**40
    assert read_back([record, following]) == [record, following]


def outline(record):
    result = record.game.result
    plays = [(turn.side, turn.roll, turn.play.result) for turn in record.turns]
    start = replace(record.start.stakes, cube=None, beavers=False, jacoby=False)
    return start, plays, result.winner, result.points


@pytest.mark.full
@pytest.mark.parametrize(("seed", "names", "stakes"), CASES)
def test_gnubg_imports_the_same_games(seed, names, stakes, tmp_path):
    gnubg = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    assert gnubg, "This test needs GNU Backgammon (Debian's gnubg)."
    records = random_match(seed, stakes, slips=0.01)
    (tmp_path / "ours.mat").write_text(format_mat(names, records), encoding="utf-8")
    # It ignores the Jacoby tag, and applies its own setting.
    script = f"set jacoby {'on' if stakes.jacoby else 'off'}\nimport mat ours.mat\n"
    finished = subprocess.run(
        [gnubg, "--tty", "--quiet", "--no-rc"],
        input=script + "save match theirs.sgf\n",
        cwd=tmp_path,
        env={**os.environ, "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=True,
        timeout=120,
    )
    output = finished.stdout + finished.stderr
    assert not re.findall("(?i).*(?:warning|unrecogni|invalid|illegal).*", output)
    saved = (tmp_path / "theirs.sgf").read_bytes()
    assert not re.search(rb"\[drop\]\s*;", saved)
    theirs = read_match(saved)
    assert theirs.players == plain_names(names)
    assert [outline(game.record) for game in theirs.games] == list(map(outline, records))
    assert [game.points for game in theirs.games] == [each.game.result.points for each in records]
