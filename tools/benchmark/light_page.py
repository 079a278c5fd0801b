"""This module imitates a game page cheaply enough for hundreds to share the cores."""

import gzip
import json
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse
from random import Random
from typing import Any
from urllib.parse import urlencode

from goldpoint.web.http.dependencies import UTC_OFFSET
from harness.player import next_command

_PATIENCE_SECONDS = 10
"""The real page waits this long for a request."""
_SILENCE_SECONDS = 25
"""The real page waits this long for a silent stream."""
_RETRY_SECONDS = (0.4, 0.8, 1.6, 3, 3, 3)


class _BusyError(HTTPException):
    pass


class LightPage:
    """A `LightPage` sends commands and follows its stream, as the real page does.

    Its methods raise `HTTPException` or `OSError` on any failure.
    """

    def __init__(self, address: str, seed: int, note_error: Callable[[Exception], None]) -> None:
        self._note_error = note_error
        self._address, self._chance = address, Random(seed)
        self._line = HTTPConnection(address, timeout=_PATIENCE_SECONDS)
        self._stream: HTTPConnection | None = None
        # As a proxy would say it, so that each person has an address of their own.
        self._headers = {"accept-encoding": "gzip", "x-forwarded-for": f"2001:db8:{seed}::1"}
        self._drawing = threading.Condition()
        self._judged = -1
        self._drawn_at = 0.0
        self.view: dict[str, Any] = {}

    def submit(self, path: str, **form: object) -> str:
        """Post a form, and return where it leads."""
        return self._ask(path, urlencode(form), "application/x-www-form-urlencoded")[0]

    def follow(self, path: str) -> str:
        return self._ask(path)[0]

    def open(self, game: str) -> None:
        """Go to a game's page, and start on its stream."""
        self.close()
        self._ask(game)
        self._headers[UTC_OFFSET] = "60"
        self._judged, self.view = -1, json.loads(self._ask(f"/app{game}")[1])
        self._stream = HTTPConnection(self._address, timeout=_SILENCE_SECONDS)
        threading.Thread(target=self._keep_listening, args=(self._stream,), daemon=True).start()

    def close(self) -> None:
        with self._drawing:
            stream, self._stream = self._stream, None
        if stream and stream.sock:
            with suppress(OSError):
                stream.sock.shutdown(socket.SHUT_RDWR)

    def act(self) -> None:
        """Roll, play at random, or let an error stand and read its verdict; and see it done."""
        command = next_command(self.view, self._chance)
        if command["kind"] == "play_on":
            self._ask(f"{self._path}/turns/{self._judged}/advice", "{}")
        reply = json.loads(self._ask(f"{self._path}/commands", json.dumps(command))[1])
        self.catch_up(reply["revision"])

    def catch_up(self, revision: int) -> float:
        """Wait until the stream has brought that revision, and return when the log last moved."""
        self._wait("A change never reached a screen.", lambda: self.view["revision"] >= revision)
        return self._drawn_at

    def await_verdict(self) -> None:
        def is_judged() -> bool:
            return all(seq <= self._judged for seq in self.view["verdicts_due"])

        self._wait("The coach is late.", is_judged)

    def await_computer(self) -> None:
        self._wait("The computer is late.", lambda: not self.view["awaits_server"])

    def _wait(self, failure: str, is_over: Callable[[], bool]) -> None:
        with self._drawing:
            if not self._drawing.wait_for(is_over, _PATIENCE_SECONDS):
                raise HTTPException(failure)

    def _keep_listening(self, line: HTTPConnection) -> None:
        while self._stream is line:
            try:
                self._listen(line)
            except (HTTPException, OSError) as error:
                line.close()
                if self._stream is line:
                    self._note_error(error)
                    time.sleep(_RETRY_SECONDS[0])
        line.close()

    def _listen(self, line: HTTPConnection) -> None:
        known = f"seq={self.view['seq']}&judged={self._judged}"
        line.request("GET", f"{self._path}/news?{known}", headers=self._headers)
        with _checked(line.getresponse()) as stream:
            for text in stream:
                if text.startswith(b"data:"):
                    self._take(line, json.loads(text.removeprefix(b"data:")))

    def _take(self, line: HTTPConnection, event: dict[str, Any]) -> None:
        if "error" in event:
            raise HTTPException(event["error"])
        with self._drawing:
            if self._stream is not line or event["kind"] != "news":
                return
            if event["game"]["seq"] != self.view["seq"]:
                self._drawn_at = time.perf_counter()
            if event["verdict"]:
                self._judged = event["verdict"]["seq"]
            self.view = event["game"]
            self._drawing.notify_all()

    @property
    def _path(self) -> str:
        return f"/app/games/{self.view['id']}"

    def _ask(
        self, path: str, body: str | None = None, kind: str = "application/json"
    ) -> tuple[str, bytes]:
        """Return where the reply leads, if anywhere, and its content. A busy server is retried."""
        for pause in _RETRY_SECONDS:
            try:
                return self._ask_once(path, body, kind)
            except _BusyError as error:
                self._note_error(error)
                time.sleep(pause)
        return self._ask_once(path, body, kind)

    def _ask_once(self, path: str, body: str | None, kind: str) -> tuple[str, bytes]:
        headers = {**self._headers, "content-type": kind}
        try:
            sent = None if body is None else body.encode()
            self._line.request("GET" if body is None else "POST", path, sent, headers)
            reply = _checked(self._line.getresponse())
            content = reply.read()
        except (HTTPException, OSError):
            self._line.close()
            raise
        if body is not None:
            self._headers.pop(UTC_OFFSET, None)
        if cookie := reply.getheader("set-cookie"):
            self._headers["cookie"] = cookie.partition(";")[0]
        is_packed = reply.getheader("content-encoding") == "gzip"
        return reply.getheader("location", ""), gzip.decompress(content) if is_packed else content


def _checked(reply: HTTPResponse) -> HTTPResponse:
    if reply.status >= 400:
        kind = _BusyError if reply.status in (429, 503) else HTTPException
        raise kind(f"status {reply.status}")
    return reply
