"""The full and the read-only disk are made with Linux's tools, so those tests are `full`."""

import os
import sqlite3
from contextlib import closing

import psutil
import pytest
from sqlalchemy import make_url

from goldpoint.store.backends.sqlite import FILE_NAME
from goldpoint.store.database import Database
from harness.player import Player, next_command
from harness.postgres import administer, execute
from harness.processes import new_client, run, serve_arguments, serving, wait_until
from harness.relay import relay

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])
on_postgres = pytest.mark.parametrize("backend", [pytest.param("postgres", marks=pytest.mark.full)])


def refusal(place, before=()):
    finished = run(*serve_arguments(place), before=before)
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (1, "", 1)
    return finished.stderr


@on_sqlite
@pytest.mark.full
def test_a_full_disk_is_reported_and_play_goes_on_once_there_is_room(place):
    with serving(place) as server, new_client(server.url) as client:
        player = Player(client).start().reach_own_dice()
        before, command = player.view, next_command(player.view, player.chance)
        limits = server.process.rlimit(psutil.RLIMIT_FSIZE)
        server.process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        reply = client.post(f"{player.path}/commands", json=command)
        assert reply.status_code == 503
        assert "disk full" in reply.json()["error"]["message"]
        assert player.fetch() == before
        server.process.rlimit(psutil.RLIMIT_FSIZE, limits)
        player.send(command)
        assert player.view["turns"][-1]["dice"] == before["dice"]


@on_sqlite
@pytest.mark.full
@pytest.mark.parametrize("locked", ["", FILE_NAME])
def test_a_read_only_folder_or_file_is_named(place, locked):
    Database(place).close()
    (place / locked).chmod(0o555)
    # Root is bound by a file's mode only without this power.
    meek = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    assert f"{place / locked} is read-only" in refusal(place, meek)
    (place / locked).chmod(0o755)


def sql(*statements):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            for statement in statements:
                connection.execute(statement)

    return change


def spliced(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


NEWER = "UPDATE alembic_version SET version_num = '999'"


@on_sqlite
@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (spliced(lambda data: b"not a database" * 100), "is damaged"),
        (spliced(lambda data: data[: len(data) // 2]), "is damaged"),
        (spliced(lambda data: data[:-8192] + b"\xff" * 8192), "is damaged"),
        (sql(NEWER), "is from a newer Goldpoint"),
        (sql(NEWER, "PRAGMA journal_mode = DELETE"), "is from a newer Goldpoint"),
        (sql("DROP TABLE alembic_version"), "holds another program's tables"),
    ],
)
@pytest.mark.full
def test_a_file_that_cannot_be_opened_is_named_and_left_untouched(place, harm, words):
    Database(place).close()
    path = place / FILE_NAME
    harm(path)
    before = path.read_bytes()
    assert f"{path} {words}" in refusal(place)
    assert path.read_bytes() == before


@on_postgres
def test_a_newer_postgres_database_is_refused_without_showing_the_password(place):
    Database(place).close()
    execute(place, NEWER)
    url = make_url(place)
    password = url.password or "hunter2"
    message = refusal(url.set(password=password).render_as_string(hide_password=False))
    assert "is from a newer Goldpoint" in message
    assert f":{password}@" not in message


@on_postgres
def test_a_server_outlasts_the_loss_of_postgres(place):
    name = make_url(place).database
    with serving(place) as server, new_client(server.url) as client:
        player = Player(client).start().reach_own_dice()
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        administer(
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        wait_until(lambda: client.get("/healthz").status_code == 503)
        reply = client.get(player.path)
        assert reply.json()["error"]["message"] == "Goldpoint cannot use its database just now."
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert player.fetch() == player.view


@on_postgres
def test_a_frozen_postgres_is_reported_and_play_goes_on_when_it_thaws(place):
    url = make_url(place)
    host, port = url.query.get("host", url.host), int(url.query.get("port", url.port or 5432))
    with relay(target=f"{host}/.s.PGSQL.{port}" if host.startswith("/") else (host, port)) as line:
        relayed = url.set(host="127.0.0.1", port=line.server_address[1], query={})
        with (
            serving(relayed.render_as_string(hide_password=False)) as server,
            new_client(server.url) as client,
        ):
            player = Player(client).start().reach_own_dice()
            line.flowing.clear()
            assert [client.get(path).status_code for path in (player.path, "/healthz")] == [
                503,
                503,
            ]
            line.flowing.set()
            assert player.fetch() == player.view


@on_sqlite
def test_sqlite_is_told_to_reach_the_disk_itself(place):
    with closing(Database(place)) as database, database.reading() as connection:
        settings = (
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("synchronous", "fullfsync")
        )
        assert tuple(settings) == (2, 1)
