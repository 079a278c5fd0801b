"""Backups go out whole, and are turned away clearly, when no file can be written."""

import errno
import json
import os
import tempfile
from io import BufferedRandom, BytesIO

import psutil
import pytest

from harness.backups import SAMPLES, load, saved, write_multiplied
from harness.processes import new_client, serving


class FullFile(BytesIO):
    """Like a file on a full disk, it opens and then takes nothing."""

    def write(self, data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.fixture
def large_backup():
    return write_multiplied(SAMPLES[6], 120, BytesIO()).read()


@pytest.fixture
def fill_the_disk(monkeypatch, services):
    services.jobs.close()
    return lambda: monkeypatch.setattr(
        tempfile, "TemporaryFile", lambda **_: BufferedRandom(FullFile())
    )


def test_an_upload_is_turned_away_and_adds_nothing(client, services, fill_the_disk, large_backup):
    before = saved(services)
    fill_the_disk()
    reply = client.post("/app/import", content=large_backup)
    assert reply.status_code == 503
    assert "Is the disk full?" in reply.json()["error"]["message"]
    assert saved(services) == before


@pytest.mark.full
def test_a_download_is_whole(client, services, fill_the_disk, large_backup):
    load(services, large_backup)
    fill_the_disk()
    backup = client.get("/backup").json()
    assert len(json.dumps(backup["actions"])) > 2**18
    assert len(backup["actions"]) == len(json.loads(large_backup)["actions"])


@pytest.mark.full
@pytest.mark.parametrize("flags", [(), ("--shared",)], ids=["personal", "shared"])
def test_a_real_server_that_can_write_nothing(place, large_backup, flags):
    with serving(place, *flags) as server, new_client(server.url) as client:
        client.get("/")
        client.post("/app/import", content=large_backup).raise_for_status()
        limits = server.process.rlimit(psutil.RLIMIT_FSIZE)
        server.process.rlimit(psutil.RLIMIT_FSIZE, (0, limits[1]))
        assert client.post("/app/import", content=large_backup).status_code == 503
        backup = client.get("/backup").json()
        server.process.rlimit(psutil.RLIMIT_FSIZE, limits)
    assert len(backup["actions"]) == len(json.loads(large_backup)["actions"])
