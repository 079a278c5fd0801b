"""This module finds the site already running on a data folder, so a second start can open it."""

import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from goldpoint.store.backends.data_folder import PRIVATE_FILE, FolderInUseError, holding

_ADDRESS_NAME = "goldpoint.address"
_WAIT_SECONDS = 30
"""Another process is given this long to finish starting or stopping."""
_LOOK_AGAIN_SECONDS = 0.1
_CONNECT_SECONDS = 1


def hold_or_find_site(stack: ExitStack, folder: Path) -> str | None:
    """Hold the folder until the stack closes, or else return the address of the site that does.

    Raises `FolderInUseError` if the process that holds it neither serves nor ends.
    """
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            stack.enter_context(holding(folder))
        except FolderInUseError:
            if url := _answering_address(folder):
                return url
            if time.monotonic() > deadline:
                raise
            time.sleep(_LOOK_AGAIN_SECONDS)
        else:
            # A site that was killed has left its address.
            _withdraw_address(folder)
            return None


@contextmanager
def publishing(folder: Path, url: str) -> Iterator[None]:
    """Keep the site's address in its data folder for as long as it runs."""
    # With a full disk the site can still be read, so it starts all the same.
    with suppress(OSError):
        (folder / _ADDRESS_NAME).touch(PRIVATE_FILE)
        (folder / _ADDRESS_NAME).write_text(url, "utf-8")
    try:
        yield
    finally:
        _withdraw_address(folder)


def _withdraw_address(folder: Path) -> None:
    with suppress(OSError):
        (folder / _ADDRESS_NAME).unlink()


def _answering_address(folder: Path) -> str | None:
    """Read the address in the folder, or return None if no site answers there."""
    with suppress(OSError, ValueError):
        url = (folder / _ADDRESS_NAME).read_text("utf-8")
        parts = urlsplit(url)
        if parts.scheme == "http" and parts.hostname and parts.port:
            socket.create_connection((parts.hostname, parts.port), _CONNECT_SECONDS).close()
            return url
    return None
