"""These helpers run the `goldpoint` command as people run it."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil

COMMAND = [sys.executable, "-m", "goldpoint"]
PATIENCE = 60


def run(*arguments, before=()):
    command = [*before, *COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def serve_arguments(place, port=0):
    where = "--data-dir" if isinstance(place, Path) else "--database-url"
    return ["serve", "--port", str(port), where, str(place), "--no-browser"]


def new_client(url, **options):
    # Plain HTTP on loopback needs no certificates, which are slow to load.
    options = {"timeout": PATIENCE, "follow_redirects": True, **options}
    return httpx.Client(base_url=url, trust_env=False, verify=False, **options)


def wait_until(condition):
    """Call `condition` until it gives a true value, and return that value."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


def has_ended(process):
    """Tell whether a process has ended. A zombie counts, as a container may not reap orphans."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Server:
    def __init__(self, process):
        self.process = process
        self.url = re.search(r"http://[^/]+", process.stdout.readline())[0]

    def children(self):
        return self.process.children(recursive=True)

    def workers(self):
        return [child for child in self.children() if "--multiprocessing-fork" in child.cmdline()]


@contextmanager
def serving(place, *flags, port=0):
    command = [*COMMAND, *serve_arguments(place, port), *flags]
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process)
        finally:
            if process.poll() is None:
                process.terminate()
