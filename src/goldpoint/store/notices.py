"""Short messages for whoever follows a topic, on any server that shares the database."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

Listener = Callable[[str | None], None]
"""Is given each message, or None when some may have been missed. It must not block."""


class Carrier(Protocol):
    """Takes a line of text to every server, this one included. No method blocks or fails."""

    def send(self, line: str) -> None: ...

    def listen(self, receive: Listener) -> None:
        """Begin receiving, unless that has begun."""

    def close(self) -> None: ...


class InProcess:
    """The carrier of a database that has one server."""

    def __init__(self) -> None:
        self._receive: Listener | None = None

    def send(self, line: str) -> None:
        if self._receive:
            self._receive(line)

    def listen(self, receive: Listener) -> None:
        self._receive = receive

    def close(self) -> None:
        self._receive = None


class Notices:
    """Nothing is stored, so a follower reads the database for what came before. For any thread."""

    def __init__(self, carrier: Carrier) -> None:
        self._carrier = carrier
        self._lock = threading.Lock()
        self._listeners = defaultdict[str, set[Listener]](set)

    def send(self, topic: str, message: str) -> None:
        """`topic` holds no space."""
        self._carrier.send(f"{topic} {message}")

    @contextmanager
    def following(self, topic: str, listener: Listener) -> Iterator[None]:
        with self._lock:
            self._listeners[topic].add(listener)
            self._carrier.listen(self._receive)
        try:
            yield
        finally:
            with self._lock:
                self._listeners[topic].remove(listener)
                if not self._listeners[topic]:
                    del self._listeners[topic]

    def close(self) -> None:
        self._carrier.close()

    def _receive(self, line: str | None) -> None:
        topic, _, message = (line or "").partition(" ")
        with self._lock:
            for each in self._listeners if line is None else [topic]:
                for listener in self._listeners.get(each, ()):
                    listener(message or None)
