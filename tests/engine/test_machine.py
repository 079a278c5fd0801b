import os
from types import SimpleNamespace

import psutil
import pytest

from goldpoint.cli.server import Site
from goldpoint.engine import machine

GB = 10**9


@pytest.fixture
def equip(monkeypatch, tmp_path):
    def pretend(cores, memory, container="max"):
        monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
        monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=memory))
        (tmp_path / "limit").write_text(f"{container}\n")
        monkeypatch.setattr(machine, "_CONTAINERS_MEMORY", tmp_path / "limit")

    return pretend


@pytest.mark.parametrize(
    ("has", "cores", "workers", "helpers"),
    [
        ((2, 8 * GB), 2, 2, 1),
        ((16, 32 * GB), 16, 2, 15),
        ((1, 2 * GB), 1, 2, 0),
        ((8, 2 * GB), 5, 2, 3),
        ((4, GB // 2), 1, 1, 0),
        ((64, 256 * GB, GB), 2, 2, 0),
    ],
)
def test_every_core_is_used_as_far_as_memory_allows(equip, tmp_path, has, cores, workers, helpers):
    equip(*has)
    site = Site("127.0.0.1", None, tmp_path, False, 1, None)
    assert machine.usable_cores() == cores
    assert (site.engine_workers, site.engine_helpers) == (workers, helpers)


def test_several_web_processes_share_the_cores(equip):
    equip(16, 32 * GB)
    site = Site("127.0.0.1", None, "postgresql:///goldpoint", True, 4, None)
    assert (site.engine_workers, site.engine_helpers) == (2, 3)
