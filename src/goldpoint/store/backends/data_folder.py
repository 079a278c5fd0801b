"""The data folder is private to its owner, and is used by one process at a time."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from goldpoint.rules.errors import system_cause
from goldpoint.store.errors import StorageError

PRIVATE_FILE = 0o600
_PRIVATE_FOLDER = 0o700
_LOCK_NAME = "goldpoint.lock"
_OWN_PREFIX = "goldpoint"
_SQLITE_SUFFIXES = ("", "-wal", "-shm", "-journal")


class FolderInUseError(StorageError):
    """Another process holds the data folder."""


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Make the folder if it is missing, and keep every other process of Goldpoint out of it.

    The system ends the hold when its process dies. Raises `FolderInUseError`, or another
    `StorageError` if the folder cannot be written to.
    """
    try:
        folder.mkdir(_PRIVATE_FOLDER, parents=True, exist_ok=True)
        require_writable(folder)
        # As a singleton it can be taken again by the process that holds it.
        lock = FileLock(
            folder.resolve() / _LOCK_NAME, mode=PRIVATE_FILE, thread_local=False, is_singleton=True
        )
        held = lock.acquire(blocking=False)
    except Timeout:
        raise FolderInUseError("unavailable.folder_in_use", folder=folder) from None
    except OSError as error:
        raise StorageError(
            "unavailable.folder_unusable", folder=folder, cause=system_cause(error)
        ) from error
    with held:
        yield


def require_writable(path: Path) -> None:
    """Raise `StorageError` if the file or folder exists and is read-only."""
    if os.access(path, os.F_OK) and not os.access(path, os.W_OK):
        raise StorageError("unavailable.read_only", path=path)


def make_private(database: Path) -> None:
    """Close a database's files to other users, and their folder too unless it has another use.

    A folder such as `/tmp` or `/srv` is left open, since other programs depend on it.
    """
    with suppress(OSError):
        # SQLite gives its other files this one's mode.
        database.touch(PRIVATE_FILE, exist_ok=False)
    for suffix in _SQLITE_SUFFIXES:
        _close_to_others(database.with_name(database.name + suffix))
    folder = database.parent
    with suppress(OSError):
        names = (path.name for path in folder.iterdir())
        is_communal = folder.stat().st_mode & stat.S_ISVTX
        if not is_communal and all(name.startswith((_OWN_PREFIX, ".")) for name in names):
            _close_to_others(folder)


def _close_to_others(path: Path) -> None:
    # Only the owner may do this, and some disks keep no modes.
    with suppress(OSError):
        path.chmod(stat.S_IMODE(path.stat().st_mode) & ~(stat.S_IRWXG | stat.S_IRWXO))
