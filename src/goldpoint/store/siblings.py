"""Several server processes on one SQLite file, which can neither notify nor lend a lock."""

import multiprocessing
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.synchronize import Lock

from goldpoint.store.notices import Listener

_LONGEST_LINE = 4096


@dataclass(frozen=True)
class Sibling:
    """One process's ties to the others. It can be handed to a process as that is spawned."""

    inbox: socket.socket
    addresses: tuple[tuple[str, int], ...]
    """Of every inbox, its own included."""
    job_lock: Lock

    @contextmanager
    def claim_jobs(self) -> Iterator[bool]:
        """Whether no other process is at work on a job."""
        is_free = self.job_lock.acquire(block=False)
        try:
            yield is_free
        finally:
            if is_free:
                self.job_lock.release()


def new_siblings(count: int) -> list[Sibling]:
    inboxes = [socket.socket(type=socket.SOCK_DGRAM) for _ in range(count)]
    for inbox in inboxes:
        inbox.bind(("127.0.0.1", 0))
    addresses = tuple(inbox.getsockname() for inbox in inboxes)
    lock = multiprocessing.get_context("spawn").Lock()
    return [Sibling(inbox, addresses, lock) for inbox in inboxes]


class SiblingCarrier:
    """Carries notices as datagrams on loopback."""

    def __init__(self, sibling: Sibling) -> None:
        self._sibling = sibling
        self._receive: Listener | None = None
        threading.Thread(target=self._keep_listening, name="listen", daemon=True).start()

    def send(self, line: str) -> None:
        for address in self._sibling.addresses:
            with suppress(OSError):
                self._sibling.inbox.sendto(line.encode(), address)

    def listen(self, receive: Listener) -> None:
        self._receive = receive

    def close(self) -> None:
        self._receive = None

    def _keep_listening(self) -> None:
        while True:
            # Windows reports here that an earlier datagram found nobody.
            with suppress(ConnectionResetError):
                line, sender = self._sibling.inbox.recvfrom(_LONGEST_LINE)
                if (receive := self._receive) and sender in self._sibling.addresses:
                    receive(line.decode())
