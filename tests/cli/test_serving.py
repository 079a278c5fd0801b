"""Where `serve` listens, and its flags that are for large sites."""

import signal
import sqlite3
from contextlib import ExitStack, closing

import psutil
import pytest

from goldpoint.store.backends.sqlite import FILE_NAME
from harness.postgres import fresh_database
from harness.processes import has_ended, new_client, run, serve_arguments, serving, wait_until
from tests.web.play.test_streams import events, friends_at, next_of, open_stream, seqs


def web_processes(server):
    """Both of them, once each has its engine."""

    def both():
        parents = {each.info["ppid"] for each in psutil.process_iter(["ppid"])}
        found = [each for each in server.process.children() if each.pid in parents]
        return found if len(found) == 2 else None

    return wait_until(both)


@pytest.fixture
def postgres():
    with fresh_database() as url:
        yield url


@pytest.mark.full
def test_nothing_listens_beyond_loopback_by_default(tmp_path):
    with serving(tmp_path) as server, new_client(server.url) as client:
        assert "Show a code" in client.get("/phone").text
        everyone = (server.process, *server.children())
        sockets = [each for process in everyone for each in process.net_connections()]
        assert [each.laddr.ip for each in sockets if not each.raddr] == ["127.0.0.1"]


@pytest.mark.full
def test_on_sqlite_workers_add_engines_to_the_one_process_that_writes(tmp_path):
    with serving(tmp_path, "--shared", "--workers", "2") as server, ExitStack() as stack:
        friends = friends_at(stack, server.url)
        friends.until(lambda view: len(view["turns"]) == 2)
        friends.resign()
        wait_until(lambda: not friends.ann.fetch()["awaits_review"])
        wait_until(lambda: len(server.workers()) == 4)
        with_the_file = [
            process.pid
            for process in (server.process, *server.children())
            if any(file.path.endswith(FILE_NAME) for file in process.open_files())
        ]
        assert with_the_file == [server.process.pid]


@pytest.mark.full
def test_workers_share_a_port_their_events_and_their_reviews(postgres):
    with serving(postgres, "--shared", "--workers", "2") as server, ExitStack() as stack:
        first, second = web_processes(server)
        friends = friends_at(stack, server.url)
        heard = []
        # A process that is held cannot accept, so each gets one of the streams.
        for held in (first, second):
            held.suspend()
            cookies = friends.bo.client.cookies
            client = stack.enter_context(new_client(server.url, cookies=cookies))
            heard.append(events(open_stream(stack, client, friends)))
            next_of("attendance", heard[-1])
            held.resume()
        friends.step()
        for each in heard:
            assert friends.ann.fetch()["seq"] in seqs(each)
        friends.until(lambda view: len(view["turns"]) == 2)
        friends.resign()
        wait_until(lambda: not friends.ann.fetch()["awaits_review"])
        everyone = server.children()
    wait_until(lambda: all(map(has_ended, everyone)))


@pytest.mark.full
def test_a_worker_that_is_killed_is_replaced(postgres):
    with serving(postgres, "--workers", "2") as server, new_client(server.url) as client:
        killed, _ = web_processes(server)
        its_engines = killed.children()
        killed.kill()
        wait_until(lambda: all(map(has_ended, its_engines)))
        assert killed not in web_processes(server)
        assert client.get("/healthz").status_code == 200


@pytest.mark.full
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGHUP, signal.SIGINT])
def test_the_workers_end_with_the_process_that_started_them(postgres, number):
    with serving(postgres, "--workers", "2") as server:
        web_processes(server)
        everyone = server.children()
        server.process.send_signal(number)
        wait_until(lambda: all(map(has_ended, [server.process, *everyone])))


@pytest.mark.full
def test_idle_learners_are_removed_only_on_a_shared_site(tmp_path):
    refused = run(*serve_arguments(tmp_path), "--remove-idle-after", "30")
    assert (refused.returncode, "--shared" in refused.stderr) == (2, True)

    with serving(tmp_path, "--shared") as server, new_client(server.url) as client:
        game = client.post("/games").url.path
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE learners SET seen_at = '2020-01-01 00:00:00.000000'")
    with serving(tmp_path, "--shared", "--remove-idle-after", "30") as server:
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
            wait_until(lambda: not connection.execute("SELECT id FROM games").fetchall())
        with new_client(server.url, cookies=client.cookies) as again:
            assert again.get(game).status_code == 404
