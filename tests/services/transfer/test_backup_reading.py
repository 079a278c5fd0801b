"""What is read as a backup, and how the rest is refused."""

import json
import re
import tracemalloc
from io import BytesIO

import pytest

from goldpoint.rules.errors import InvalidError
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.transfer import backup_json
from goldpoint.services.transfer.backup_file import VERSION
from goldpoint.services.wiring import open_services
from harness.backups import GONE, SAMPLES, changed, load, saved, write_multiplied
from harness.refusals import refused

FIRST, SIXTH = SAMPLES.values()
MEGABYTE = 2**20


@pytest.fixture
def services(tmp_path, engine):
    with open_services(tmp_path / "data", engine) as opened:
        opened.jobs.close()
        yield opened


def index(backup, table, is_wanted):
    return next(number for number, row in enumerate(backup[table]) if is_wanted(row))


def peak_megabytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / MEGABYTE
    finally:
        tracemalloc.stop()


SEEDED = {game["id"] for game in SIXTH["games"] if game["seed"]}
FINISHED = index(SIXTH, "games", lambda game: game["seed"])
UNFINISHED = index(SIXTH, "games", lambda game: game["seed"] is None)
MOVE = index(SIXTH, "actions", lambda row: row["action"][0] == "move" and row["game_id"] in SEEDED)
PLAY = index(SIXTH, "verdicts", lambda row: "best" in row["verdict"])
COMPUTER = index(SIXTH, "seats", lambda seat: seat["level"])
ANSWERED = index(SIXTH, "cards", lambda card: card["schedule"]["last_review"])


@pytest.mark.parametrize(
    ("backup", "place", "value"),
    [
        (FIRST, "cards.0.question", "4HPwATDgc/ABMA 99"),
        (FIRST, "cards.0.schedule.due", "2020-01-01T00:00:00"),
        (FIRST, "matches.0.options.extra", 0),
        (FIRST, "matches.0.options.practice", "gone"),
        (FIRST, "reviews.0.summary", None),
        (SIXTH, "cards.0.question", "4HPwATDgc/ABMA double"),
        (SIXTH, "cards.0.due_at", "2030-01-01T00:00:00Z"),
        (SIXTH, f"cards.{ANSWERED}.schedule.stability", -1),
        (SIXTH, "matches.0.options.position", "nowhere"),
        (SIXTH, "matches.0.has_cube", 1),
        (SIXTH, f"seats.{COMPUTER}.level", None),
        (SIXTH, "seats.0.name", "A\0"),
        (SIXTH, "games.0.played_at", "2026-01-01T00:00:00"),
        (SIXTH, "games.0.played_at", "0001-01-01T00:00:00+14:00"),
        (SIXTH, "games.0.number", "1"),
        (SIXTH, "games.0.start", "4HPwATDgc/ABMA"),
        (SIXTH, "games.0.resealed_at", 500),
        (SIXTH, "games.0.match_id", "other"),
        (SIXTH, f"games.{FINISHED}.seed", None),
        (SIXTH, f"games.{UNFINISHED}.seed", "known"),
        (SIXTH, f"actions.{MOVE}.action", ["move", [23, 1]]),
        (SIXTH, f"actions.{MOVE}.action", ["illegal_move", "4HPwATDgc/ABMA"]),
        (SIXTH, f"verdicts.{PLAY}.verdict.best", [[23, 1]]),
        (SIXTH, f"verdicts.{PLAY}.seq", 500),
        (SIXTH, "hints.0.game_id", "other"),
        (SIXTH, "reviews.0.summary.result", {"winner": "white", "points": 99}),
        (SIXTH, "settings.home", "up"),
        (SIXTH, "cards", None),
        (SIXTH, "carts", []),
    ],
    ids=lambda each: "" if isinstance(each, dict) else ascii(each),
)
def test_a_value_that_goldpoint_would_not_write_is_named(services, backup, place, value):
    path = [int(step) if step.isdigit() else step for step in place.split(".")]
    empty = saved(services)
    with refused(InvalidError, rf"the value at {re.escape(place)}\.$"):
        load(services, changed(backup, path, value))
    assert saved(services) == empty


@pytest.mark.parametrize("path", [("games", 0, "seed"), ("seats",), ("settings",)])
def test_a_missing_value_is_named(services, path):
    with refused(InvalidError, f"it lacks {'.'.join(map(str, path))}.$"):
        load(services, changed(SIXTH, path, GONE))


@pytest.mark.parametrize("table", [name for name in SIXTH if isinstance(SIXTH[name], list)])
def test_a_row_that_comes_twice_is_refused(services, table):
    rows = SIXTH[table]
    with refused(InvalidError, rf"at {table}\.{len(rows)}\.$"):
        load(services, SIXTH | {table: [*rows, rows[0]]})


def test_an_imported_match_has_one_seat_of_the_learners(services):
    seat = index(SIXTH, "seats", lambda seat: seat["name"] == "Ann")
    with refused(InvalidError, rf"at seats\.{seat}\.is_learners"):
        load(services, changed(SIXTH, ("seats", seat, "is_learners"), True))


def test_a_file_that_stops_anywhere_is_said_to_be_cut_short(services):
    data = json.dumps(SIXTH).encode()
    for length in range(30, len(data), 97):
        with refused(InvalidError, "^That backup is cut short. Download or copy it again.$"):
            load(services, data[:length])


def test_broken_json_is_placed_by_its_line_however_far_in(services):
    lines = json.dumps(SIXTH, indent=1).splitlines()
    lines[2:2] = [" " * 99] * 20_000 + ["  ?"]
    with refused(InvalidError, "^That backup is damaged at line 20003.$"):
        load(services, "\n".join(lines).encode())
    with refused(InvalidError, "line 2.$"):
        load(services, json.dumps(SIXTH).encode() + b"\nmore")


@pytest.mark.parametrize("version", SAMPLES)
def test_a_backup_that_was_saved_again_loads_the_same(services, version):
    def after_importing(data):
        services.access.erase(PERSONAL)
        services.learners.enrol(PERSONAL)
        services.imports.add(PERSONAL, BytesIO(data))
        return saved(services)

    backup = SAMPLES[version]
    expected = after_importing(json.dumps(backup).encode())
    assert len(expected["games"]) == 7
    resaved = json.dumps(backup, indent=4, sort_keys=True, ensure_ascii=False)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        assert after_importing(resaved.replace("\n", "\r\n").encode(encoding)) == expected


@pytest.mark.parametrize("value", [float("nan"), 2**70])
def test_a_number_that_json_cannot_hold_is_placed_by_its_line(services, value):
    with refused(InvalidError, "damaged at line 1.$"):
        load(services, changed(SIXTH, ("games", 0, "number"), value))


def test_half_a_character_in_a_name_is_read_as_a_question_mark(services):
    load(services, changed(FIRST, ("matches", 2, "options", "imported", 0), "Zo\ud800"))
    assert "Zo?" in [seat["name"] for seat in saved(services)["seats"]]


@pytest.mark.parametrize("version", [0, 3, "6", True])
def test_a_version_that_was_never_released_is_refused(services, version):
    with refused(InvalidError, "the value at goldpoint_backup.$"):
        load(services, SIXTH | {"goldpoint_backup": version})


def test_a_newer_backup_says_so_wherever_its_version_stands(services):
    newer = json.dumps(SIXTH | {"goldpoint_backup": VERSION + 1, "actions": [7]}, sort_keys=True)
    with refused(InvalidError, "newer"):
        services.imports.add(PERSONAL, BytesIO(newer.encode()))


@pytest.mark.parametrize(
    ("start", "filling"),
    [
        (b'"games": [', b"[],"),
        (b'"games": [', b"{},"),
        (b'"games": [[', b"[],"),
        (b'"games": [', b"["),
        (b'"games": [{"id": "', b"a"),
        (b'"games": [{"number": ', b"1"),
        (b'"settings": ', b'{"a":'),
        (b'"', b"a"),
        (b"", b'"games": [],'),
    ],
)
@pytest.mark.full
def test_a_huge_file_of_nonsense_is_refused_from_its_start(services, start, filling):
    file = BytesIO(b'{"goldpoint_backup": 6, ' + start + filling * (32 * MEGABYTE // len(filling)))

    def refuse():
        with refused(InvalidError, "damaged"):
            services.backups.load(PERSONAL, file)

    assert peak_megabytes(refuse) < 30
    assert file.tell() <= 3 * backup_json.LONGEST_VALUE


@pytest.mark.full
@pytest.mark.parametrize("version", SAMPLES)
def test_memory_does_not_grow_with_a_backup(services, version, tmp_path):
    peaks = []
    for copies in (110, 330):
        with (tmp_path / "backup.json").open("w+b") as file:
            write_multiplied(SAMPLES[version], copies, file)
            loading = peak_megabytes(lambda: services.backups.load(PERSONAL, file))
        writing = peak_megabytes(lambda: sum(map(len, services.backups.stream(PERSONAL))))
        peaks.append(max(loading, writing))
    assert len(saved(services)["games"]) == 7 * 330
    assert peaks[1] < peaks[0] + 1.5
