"""The hosting page's proxy and backup commands, with its names and ports exchanged for ours."""

import re
import shlex
import ssl
import subprocess
from contextlib import contextmanager

import httpx
import pytest

from harness.manual import text
from harness.player import Player
from harness.postgres import fresh_database
from harness.processes import new_client, serving
from harness.proxy import proxy

pytestmark = pytest.mark.full

PAGE = text("hosting.md")


def shell(command, folder):
    subprocess.run(command, shell=True, cwd=folder, check=True, capture_output=True)


def printed(start):
    return re.search(rf"`({start} [^`]*)`", PAGE)[1]


def test_a_club_plays_through_the_tls_proxy(tmp_path):
    with serving(tmp_path / "club", "--shared") as server, proxy(tmp_path, server.url) as url:
        trust = ssl.create_default_context(cafile=tmp_path / "backgammon.pem")
        options = {"headers": {"origin": url}, "verify": trust, "trust_env": False}
        with httpx.Client(base_url=url, **options) as client:
            player = Player(client).start().reach_own_dice()
            player.step()
            assert player.hear()
            assert [cookie.secure for cookie in client.cookies.jar] == [True]
            assert f"{url}/link/" in client.post("/link", follow_redirects=True).text


@contextmanager
def game_in_play(place):
    with serving(place) as server, new_client(server.url) as client:
        player = Player(client).start().reach_own_dice()
        yield player.path, player.fetch()


def assert_restored(place, path, view):
    with serving(place) as server, new_client(server.url) as client:
        assert client.get(path).json() == view


def test_sqlite_is_backed_up_while_it_runs_and_restored(tmp_path):
    with game_in_play(tmp_path / "club") as game:
        shell(printed("sqlite3"), tmp_path)
    (tmp_path / "new").mkdir()
    (tmp_path / "copy.db").rename(tmp_path / "new" / "goldpoint.db")
    assert_restored(tmp_path / "new", *game)


def test_postgres_is_backed_up_while_it_runs_and_restored(tmp_path):
    with fresh_database() as first, fresh_database() as second:
        with game_in_play(first) as game:
            shell(printed("pg_dump").replace("goldpoint", shlex.quote(first)), tmp_path)
        shell(printed("pg_restore").replace("goldpoint", shlex.quote(second)), tmp_path)
        assert_restored(second, *game)
