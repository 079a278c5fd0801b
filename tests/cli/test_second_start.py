"""One process at a time uses a data folder."""

import subprocess
from contextlib import ExitStack, closing

import psutil
import pytest

from goldpoint.cli import running_site
from goldpoint.store.backends.data_folder import FolderInUseError
from goldpoint.store.database import Database
from harness.processes import COMMAND, new_client, run, serve_arguments, serving
from harness.refusals import refused


def test_a_second_start_opens_the_running_site(tmp_path, monkeypatch):
    folder, opened = tmp_path / "data", tmp_path / "opened"
    monkeypatch.setenv("BROWSER", f"sh -c 'echo $0 > {opened}' %s")
    with serving(folder) as server, new_client(server.url) as client:
        second = run("serve", "--port", server.url.rpartition(":")[2], "--data-dir", folder)
        assert (second.returncode, second.stderr) == (0, "")
        assert f"already running on this data folder, at {server.url}/" in second.stdout
        assert opened.read_text() == f"{server.url}/\n"
        assert client.post("/games").status_code == 200
        with refused(FolderInUseError, "Another Goldpoint is using the data folder"):
            Database(folder)
    with closing(Database(folder)):
        assert not (folder / "goldpoint.address").exists()


@pytest.mark.full
def test_of_two_that_start_together_after_a_kill_one_serves(tmp_path):
    with serving(tmp_path) as killed:
        killed.process.kill()
    with ExitStack() as stack:
        command = [*COMMAND, *serve_arguments(tmp_path)]
        both = [psutil.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
        for process in both:
            stack.enter_context(process)
            stack.callback(subprocess.Popen.terminate, process)
        second, first = sorted(process.stdout.readline() for process in both)
        url = second.split()[-1]
        assert first.startswith(f"Goldpoint is ready at {url}")
        with new_client(url) as client:
            assert client.get("/healthz").status_code == 200


@pytest.mark.full
def test_a_holder_that_never_serves_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(running_site, "_WAIT_SECONDS", 0)
    with serving(tmp_path), ExitStack() as stack:
        (tmp_path / "goldpoint.address").write_text("half an addr")
        with refused(FolderInUseError, "Stop it, or choose another"):
            running_site.hold_or_find_site(stack, tmp_path)
