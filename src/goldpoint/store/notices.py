"""Notices are short messages to a topic's followers, on any server that shares the database."""

import secrets
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

Listener = Callable[[str | None], None]
"""A listener is given each message, or None when some may have been missed. It must not block."""


class Carrier(Protocol):
    """A `Carrier` takes a line of text to every server, even this one. It never blocks or fails."""

    def send(self, line: str) -> None: ...

    def listen(self, receive: Listener) -> None:
        """Begin receiving, unless that has begun."""

    def close(self) -> None: ...


class Notices:
    """`Notices` passes messages on at once in this process, and by any carrier to other servers.

    Nothing is stored, so a follower reads the database for what came before. Any thread may use it.
    """

    def __init__(self, carrier: Carrier | None) -> None:
        self._carrier, self._name = carrier, secrets.token_hex(8)
        self._lock = threading.Lock()
        self._listeners = defaultdict[str, set[Listener]](set)

    def send(self, topic: str, message: str) -> None:
        """Send a message on a topic, whose name holds no space."""
        self._deliver(topic, message)
        if self._carrier:
            self._carrier.send(f"{self._name} {topic} {message}")

    @contextmanager
    def following(self, topic: str, listener: Listener) -> Iterator[None]:
        with self._lock:
            self._listeners[topic].add(listener)
            if self._carrier:
                self._carrier.listen(self._receive)
        try:
            yield
        finally:
            with self._lock:
                self._listeners[topic].remove(listener)
                if not self._listeners[topic]:
                    del self._listeners[topic]

    def close(self) -> None:
        if self._carrier:
            self._carrier.close()

    def _receive(self, line: str | None) -> None:
        if line is None:
            for topic in list(self._listeners):
                self._deliver(topic, None)
            return
        sender, _, rest = line.partition(" ")
        topic, _, message = rest.partition(" ")
        if sender != self._name:
            self._deliver(topic, message)

    def _deliver(self, topic: str, message: str | None) -> None:
        with self._lock:
            for listener in self._listeners.get(topic, ()):
                listener(message)
