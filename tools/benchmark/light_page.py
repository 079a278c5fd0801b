"""A game page's requests, made cheaply enough for hundreds to share the server's cores."""

import gzip
import json
import threading
import time
from collections.abc import Callable
from http.client import HTTPConnection, HTTPException, HTTPResponse
from random import Random
from typing import Any
from urllib.parse import urlencode

from goldpoint.web.http.dependencies import UTC_OFFSET
from harness.player import next_command

_PATIENCE_SECONDS = 10
"""As long as the real page gives a request."""
_SILENCE_SECONDS = 25
"""And a stream."""
_RETRY_SECONDS = (0.4, 0.8, 1.6, 3, 3, 3)


class _BusyError(HTTPException):
    pass


class LightPage:
    """Like the real one, it has one command or request for news under way at a time.

    Its methods raise `HTTPException` or `OSError` on any failure.
    """

    def __init__(self, address: str, seed: int, note_error: Callable[[Exception], None]) -> None:
        self._note_error = note_error
        self._address, self._chance = address, Random(seed)
        self._line = HTTPConnection(address, timeout=_PATIENCE_SECONDS)
        # As a proxy would say it, so that each person has an address of their own.
        self._headers = {"accept-encoding": "gzip", "x-forwarded-for": f"2001:db8:{seed}::1"}
        self._drawing = threading.Condition()
        self._judged = -1
        self._older_tag = ""
        self._drawn_at = 0.0
        self.view: dict[str, Any] = {}

    def submit(self, path: str, **form: object) -> str:
        """Post a form, and return where it leads."""
        return self._ask(path, urlencode(form), "application/x-www-form-urlencoded")[0]

    def follow(self, path: str) -> str:
        return self._ask(path)[0]

    def open(self, game: str) -> None:
        with self._drawing:
            self._ask(game)
            self._headers[UTC_OFFSET] = "60"
            self._judged = -1
            self._draw(json.loads(self._ask(f"/app{game}")[1]))

    def act(self) -> None:
        """Roll, play at random, or let an error stand and read its verdict."""
        with self._drawing:
            # The other player's pause has ended, though this page may not yet have heard so.
            is_own_pause = self.view["paused_for"] == self.view["viewer"]
            view = self.view if is_own_pause else self.view | {"paused_for": None}
            command = next_command(view, self._chance)
            if command["kind"] == "play_on":
                self._ask(f"{self._path}/turns/{self._judged}/advice", "{}")
            path = f"{self._path}/commands?older={self._older_tag}"
            self._draw(json.loads(self._ask(path, json.dumps(command))[1]))

    def hear(self) -> bool:
        """Wait for news, and say whether it held a verdict."""
        with self._drawing:
            known = f"seq={self.view['seq']}&judged={self._judged}&older={self._older_tag}"
            news = json.loads(self._ask(f"{self._path}/news?{known}")[1])
            self._draw(news["game"])
            if news["verdict"]:
                self._judged = news["verdict"]["seq"]
            return bool(news["verdict"])

    def await_verdict(self) -> None:
        # Or the stream's thread could fetch the verdict first, which would look like lateness.
        with self._drawing:
            while self.is_verdict_due:
                if not self.hear():
                    raise HTTPException("The coach is late.")

    @property
    def is_verdict_due(self) -> bool:
        return any(seq > self._judged for seq in self.view["verdicts_due"])

    @property
    def awaits_friends_turn(self) -> bool:
        """Whether the friend is to act, for any reason but a pause."""
        view = self.view
        return not view["paused_for"] and view["friends"]["awaited"] not in (None, view["viewer"])

    def reached(self, seq: int) -> float:
        """Wait until the stream has brought the page that far, and return when it did."""
        with self._drawing:
            if not self._drawing.wait_for(lambda: self.view["seq"] >= seq, _PATIENCE_SECONDS):
                raise HTTPException("A move never reached the other screen.")
            return self._drawn_at

    def listen(self) -> None:
        """Keep the page up to date for as long as one stream lasts."""
        match_id = self.view["friends"]["match_id"]
        line = HTTPConnection(self._address, timeout=_SILENCE_SECONDS)
        line.request("GET", f"/app/matches/{match_id}/events", headers=self._headers)
        with _checked(line.getresponse()) as stream:
            for text in stream:
                if text.startswith(b"data:"):
                    self._take(json.loads(text.removeprefix(b"data:")))
        line.close()

    def _take(self, event: dict[str, Any]) -> None:
        with self._drawing:
            if event["kind"] != "change" or event["game"] not in (None, self.view["id"]):
                return
            if event["seq"] is None or event["seq"] > self.view["seq"]:
                self.hear()

    @property
    def _path(self) -> str:
        return f"/app/games/{self.view['id']}"

    def _draw(self, view: dict[str, Any]) -> None:
        if view["seq"] != self.view.get("seq"):
            self._drawn_at = time.perf_counter()
        if view["older"]:
            self._older_tag = view["older"]["tag"]
        self.view = view
        self._drawing.notify_all()

    def _ask(
        self, path: str, body: str | None = None, kind: str = "application/json"
    ) -> tuple[str, bytes]:
        """Where the reply leads, if anywhere, and its content. A busy server is asked again."""
        for pause in _RETRY_SECONDS:
            try:
                return self._ask_once(path, body, kind)
            except _BusyError as error:
                self._note_error(error)
                time.sleep(pause)
        return self._ask_once(path, body, kind)

    def _ask_once(self, path: str, body: str | None, kind: str) -> tuple[str, bytes]:
        headers = {**self._headers, "content-type": kind}
        with self._drawing:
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
