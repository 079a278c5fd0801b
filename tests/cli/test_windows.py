"""What differs on Windows, as far as another system can stand in for it."""

import asyncio
import errno
import mimetypes
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

import goldpoint.web
from goldpoint.cli.event_loop import accept_past_drops
from goldpoint.rules.errors import GoldpointError
from goldpoint.store.backends.sqlite import read_only_uri
from goldpoint.web.http.listening import listen
from harness.refusals import refused

STATIC = Path(goldpoint.web.__file__).parent / "static"


@pytest.mark.parametrize("folder", [r"\\nas\games", r"C:\Zoë's 100% #1", r"\\?\D:\games"])
def test_sqlite_is_given_the_very_path_of_any_folder(tmp_path, monkeypatch, folder):
    # Here the whole path is one file's name, which SQLite finds only if it gets it unchanged.
    path = PureWindowsPath(folder) / "goldpoint.db"
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect(str(path))) as connection:
        connection.execute("PRAGMA user_version = 7")
    with closing(sqlite3.connect(read_only_uri(path), uri=True)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (7,)
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            connection.execute("PRAGMA user_version = 8")


def test_no_static_file_takes_its_type_from_the_registry(services, new_client_of, monkeypatch):
    # The type checker's file is generated, and never served to a page.
    files = (path for path in STATIC.rglob("*.*") if path.suffix != ".ts")
    samples = {path.suffix: path.relative_to(STATIC).as_posix() for path in files}
    mimetypes.init()
    for suffix in samples:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("site.css")[0] == "text/plain"
    with new_client_of(services) as client:
        replies = {suffix: client.get(f"/static/{name}") for suffix, name in samples.items()}
    types = {suffix: reply.headers["content-type"] for suffix, reply in replies.items()}
    assert [suffix for suffix in types if types[suffix].startswith("text/plain")] == []
    assert (types[".css"], types[".svg"]) == ("text/css; charset=utf-8", "image/svg+xml")


def windows_error(number):
    error = OSError(errno.EINVAL, "A failure of Windows")
    error.winerror = number
    return error


def accepted_after(*failures):
    outcomes = iter([*failures, "a client"])

    async def accept(listener):
        if isinstance(outcome := next(outcomes), OSError):
            raise outcome
        return outcome, listener

    async def serve():
        return await accept_past_drops(accept, "the listener")

    # A browser test may have left Playwright's event loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, serve()).result()


def test_clients_that_drop_as_they_connect_are_passed_over():
    assert accepted_after(windows_error(64), windows_error(10054)) == ("a client", "the listener")


def test_a_closed_listener_still_ends_the_accepting():
    with pytest.raises(OSError, match="A failure of Windows"):
        accepted_after(windows_error(995))


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (10048, "another program is using that port"),
        (errno.EACCES, "does not allow that port"),
        (errno.EADDRNOTAVAIL, "has no such address"),
        (10055, "Windows' own words"),
    ],
)
def test_a_port_that_cannot_be_opened_has_its_cause_named(monkeypatch, number, words):
    def fail(*_, **__):
        raise OSError(number, "Windows' own words")

    monkeypatch.setattr(errno, "EADDRINUSE", 10048)
    monkeypatch.setattr(socket, "create_server", fail)
    with refused(GoldpointError, words):
        listen("127.0.0.1", 8024)
