"""However the server ends, `goldpoint.db` alone holds everything."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from goldpoint.cli.stopping import on_console_event
from goldpoint.store.backends.sqlite import FILE_NAME
from harness.processes import (
    COMMAND,
    PATIENCE,
    Server,
    has_ended,
    new_client,
    serve_arguments,
    wait_until,
)


@pytest.fixture
def start(tmp_path):
    """Starts a server in a process group of its own, as a terminal does, and plays a game there."""
    started = []

    def begin(*before):
        command = [*before, *COMMAND, *serve_arguments(tmp_path / "data")]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(psutil.Popen(command, text=True, start_new_session=True, **pipes))
        server = Server(started[-1])
        with new_client(server.url) as client:
            return server, client.post("/games").url.path.rpartition("/")[2]

    yield begin
    for process in started:
        with process:
            if process.poll() is None:
                process.kill()


SIGNALLED_IN_A_FINALISER = """
import runpy, signal, uvicorn, weakref

def run(server, sockets, run=uvicorn.Server.run):
    weakref.finalize(set(), signal.raise_signal, signal.SIGTERM)
    run(server, sockets)

uvicorn.Server.run = run
runpy.run_module("goldpoint", run_name="__main__")
"""


@pytest.mark.full
def test_a_stop_is_not_lost_just_before_serving_begins(tmp_path):
    script = ["-c", SIGNALLED_IN_A_FINALISER, *serve_arguments(tmp_path)]
    ended = subprocess.run([sys.executable, *script], capture_output=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert b"is ready" in ended.stdout


def games_in_a_copy(tmp_path):
    copy = shutil.copy(tmp_path / "data" / FILE_NAME, tmp_path / "copy.db")
    with closing(sqlite3.connect(copy)) as connection:
        return [game for (game,) in connection.execute("SELECT id FROM games")]


@pytest.mark.parametrize(
    "name", ["SIGHUP", *(pytest.param(n, marks=pytest.mark.full) for n in ("SIGTERM", "SIGINT"))]
)
def test_a_signal_to_the_whole_terminal_is_a_clean_stop(start, tmp_path, name):
    server, game = start()
    children = server.children()
    os.killpg(server.process.pid, getattr(signal, name))
    assert server.process.wait() == 0
    wait_until(lambda: all(map(has_ended, children)))
    assert [path.name for path in (tmp_path / "data").glob("goldpoint.db*")] == [FILE_NAME]
    assert games_in_a_copy(tmp_path) == [game]


@pytest.mark.full
def test_a_hang_up_is_ignored_under_nohup(start):
    server, _ = start("nohup")
    os.killpg(server.process.pid, signal.SIGHUP)
    with new_client(server.url) as client:
        question = {"position": "4HPwATDgc/ABMA", "roll": "31"}
        assert client.post("/api/v1/hint", json=question).status_code == 200
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    ignored = int(re.search(r"SigIgn:\s*(\w+)", status)[1], 16)
    assert ignored >> (signal.SIGHUP - 1) & 1


@pytest.mark.full
def test_after_a_kill_the_file_alone_has_all_but_the_last_moment(start, tmp_path):
    server, game = start()
    wait_until(lambda: (tmp_path / "data" / f"{FILE_NAME}-wal").stat().st_size == 0)
    server.process.kill()
    server.process.wait()
    assert games_in_a_copy(tmp_path) == [game]


def test_a_closing_console_asks_for_a_stop_and_is_held_until_that_is_done(monkeypatch):
    raised, stopped = [], threading.Event()
    monkeypatch.setattr(signal, "raise_signal", raised.append)
    ctrl_c, close = 0, 2
    assert (on_console_event(ctrl_c, stopped), raised) == (False, [])
    with ThreadPoolExecutor(1) as windows:
        handled = windows.submit(on_console_event, close, stopped)
        wait_until(lambda: raised)
        was_held = not handled.done()
        stopped.set()
    assert (raised, was_held, handled.result()) == ([signal.SIGTERM], True, True)
