"""One bad value in the database spoils only the game or card that holds it."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text, true

from goldpoint.services.review import soundness
from goldpoint.services.wiring import open_services
from goldpoint.store.backends.sqlite import FILE_NAME
from goldpoint.store.play.revisions import revise_all
from harness.backups import SAMPLES, load, saved
from harness.history import damaged_games, listed_games
from harness.site import finish_jobs, reviewed
from tests.store.test_earlier_versions import restore

OF_GAMES = [
    "matches SET options = '[1]'",
    """matches SET options = '{"practice": "gone"}'""",
    """matches SET options = '{"length": -1}'""",
    "games SET start = 'x'",
    "games SET played_at = 'infinity'",
    "games SET resealed_at = -1",
    """actions SET action = '["roll", "a", null]'""",
    """actions SET action = '["move", [23, 1]]'""",
    "actions SET seq = seq + 100",
    "verdicts SET verdict = '{}'",
    "reviews SET summary = '7'",
    "reviews SET luck = NULL",
    "seats SET level = 99",
    "seats SET side = side || 'x'",
]
ONLY_IN_SQLITE = [
    "matches SET options = '{'",
    "games SET number = 'x'",
    "games SET started_at = 7",
    "games SET seed = x'00'",
    "games SET start = CAST(x'ff' AS TEXT)",
    "actions SET action = 'a' || char(10) || 'b'",
    "verdicts SET depth = 'x'",
    "hints SET seq = 'x'",
    "reviews SET summary = '{'",
]
SAMPLE = SAMPLES[1]
GAME = next(game for game in SAMPLE["games"] if game["id"] == "9d855dfb94fb4ce8")
"""It is reviewed, has a hint, and is the only one of its match."""


def run(services, statement):
    with services.access.database.writing() as connection:
        connection.execute(text(statement.replace(":", r"\:")))
        # Damage comes to light when a game's rows are next read, as after a restart.
        revise_all(connection, true())


@pytest.fixture
def whole(services):
    """The backup of a site on which `GAME` was played last."""
    services.jobs.close()
    load(services, SAMPLE)
    run(services, f"UPDATE games SET play_order = play_order * 2 WHERE id = '{GAME['id']}'")
    return saved(services)


def spoil_game(services, damage):
    keys = {"games": "id", "matches": "id", "seats": "match_id"}
    key = keys.get(damage.split()[0], "game_id")
    run(services, f"UPDATE {damage} WHERE {key} IN ('{GAME['id']}', '{GAME['match_id']}')")


def without_the_game(backup):
    ids = {GAME["id"], GAME["match_id"]}
    return backup | {
        table: [row for row in rows if not ids & set(map(str, row.values()))]
        for table, rows in backup.items()
        if isinstance(rows, list)
    }


def left_of(backup, damage):
    """Take from a backup what the damage costs: the game, unless its log still replays."""
    table = damage.split()[0]
    if table not in ("reviews", "verdicts", "hints"):
        return without_the_game(backup)
    return backup | {name: without_the_game(backup)[name] for name in (table, "reviews")}


def assert_only_the_game_is_lost(client, services, whole, damage):
    address = f"/games/{GAME['id']}"
    spoil_game(services, damage)
    assert client.get("/review").text.count("A damaged game") == 1
    assert saved(services) == left_of(whole, damage)
    other = client.get("/")
    assert (other.status_code, other.url.path) == (200, "/games/38c4eb8b90ead5d7")
    assert client.get(f"{other.url.path}/dice").status_code == 200
    assert client.get(f"{address}/review").json()["error"]["code"] == "damaged"
    assert all(client.get(address + page).status_code < 500 for page in ("", "/dice", "/game.mat"))

    assert load(services, whole) == 1
    assert saved(services) == whole
    spoil_game(services, damage)
    assert "A damaged game" not in client.post(f"{address}/delete").raise_for_status().text
    assert client.get(address).status_code == 404


@pytest.mark.parametrize("damage", OF_GAMES)
@pytest.mark.full
def test_a_damaged_game_is_marked_passed_over_restored_and_deleted(client, services, whole, damage):
    assert_only_the_game_is_lost(client, services, whole, damage)


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize("damage", ONLY_IN_SQLITE)
@pytest.mark.full
def test_so_is_one_with_a_value_of_the_wrong_type(client, services, whole, damage):
    assert_only_the_game_is_lost(client, services, whole, damage)


@pytest.mark.parametrize("damage", ["reviews SET luck = '{}'", "verdicts SET verdict = '{}'"])
def test_a_backup_keeps_the_moves_of_a_game_whose_analysis_is_damaged(
    services, whole, new_place, engine, damage
):
    spoil_game(services, damage)
    backup = saved(services)
    assert backup == left_of(whole, damage)
    with open_services(new_place(), engine) as elsewhere:
        load(elsewhere, backup)
        assert reviewed(elsewhere, GAME["id"]).decisions
        assert saved(elsewhere)["actions"] == whole["actions"]
    assert load(services, backup) == 1
    assert damaged_games(services) == []


def test_a_game_that_was_reviewed_or_restored_is_listed_without_a_replay(services, monkeypatch):
    def replay(texts):
        replayed.add(json.loads(texts["games"][0])["id"])
        return True

    replayed = set()
    load(services, SAMPLE)
    reviewed(services, next(row["game_id"] for row in SAMPLE["reviews"] if not row["summary"]))
    finish_jobs(services)
    monkeypatch.setattr(soundness, "_check_stored", replay)
    assert len(listed_games(services)) == 7
    assert replayed == {game["id"] for game in SAMPLE["games"] if game["seed"] is None}


def test_the_rest_of_a_match_is_exported(client, services, whole):
    run(services, "UPDATE games SET start = 'x' WHERE id = '03d27080219f9802'")
    assert client.get("/games/59b26bdb93255ac3/match.mat").text.count("Game ") == 1


@pytest.mark.parametrize(
    ("damage", "left"),
    [
        ("question = 'x'", 2),
        ("schedule = '[1]'", 3),
        ("idea = 'x!'", 3),
        ("due_at = '-infinity'", 3),
    ],
)
def test_a_damaged_card_starts_afresh_or_goes(client, services, whole, damage, left):
    first, *rest = whole["cards"]
    run(services, f"UPDATE cards SET {damage} WHERE name = '{first['name']}'")
    assert saved(services) == whole | {"cards": rest}
    assert "idea=x" not in client.get("/review").raise_for_status().text
    assert client.get("/mistakes").raise_for_status().url.path == f"/mistakes/{rest[0]['name']}"
    assert len(saved(services)["cards"]) == left


@pytest.mark.parametrize(
    ("stored", "kept"), [('{"home": 7, "sound": false, "x": 1}', {"sound": False}), ("7", {})]
)
def test_a_damaged_setting_goes_back_to_its_default(client, services, whole, stored, kept):
    run(services, f"UPDATE learners SET settings = '{stored}', chosen_at = '[1]'")
    assert [client.get(path).status_code for path in ("/", "/review", "/healthz")] == [200] * 3
    assert client.post("/app/settings", json={"theme": "dark"}).json()["home"] == "right"
    assert saved(services)["settings"] == kept | {"theme": "dark"}


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize(
    "damage",
    [
        *(
            f"matches SET options = '{json.dumps(options)}'"
            for options in (
                None,
                {"level": 10**30},
                {"level": float("inf")},
                {"mode": "x"},
                {"imported": ["\ud800", "b"]},
                {"extra": float("nan")},
            )
        ),
        "matches SET options = '{'",
        "matches SET options = CAST(x'ff' AS TEXT)",
        "games SET played_at = 'x'",
        "games SET start = 'x'",
        "reviews SET summary = '{'",
    ],
)
@pytest.mark.full
def test_version_5_is_migrated_around_its_damage(place, engine, damage):
    restore("version_5.sql", place)
    key = "game_id" if damage.startswith("reviews") else "id"
    with closing(sqlite3.connect(place / FILE_NAME)) as connection, connection:
        connection.execute(f"UPDATE {damage} WHERE {key} IN (?, ?)", (GAME["id"], GAME["match_id"]))
        connection.execute("UPDATE cards SET schedule = '{' WHERE idea = 'points'")
    with open_services(place, engine) as services:
        assert damaged_games(services) == [GAME["id"]]
        assert len(listed_games(services)) == 6
        assert len(saved(services)["games"]) == (7 if damage.startswith("reviews") else 6)
