"""This benchmark crowds a shared server. Half play the computer, and half play each other."""

import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psutil

from goldpoint.opponents.levels import LEVELS
from goldpoint.store.backends.sqlite import FILE_NAME
from harness.processes import Server, serving
from tools.benchmark.figures import Figure, p95, under
from tools.benchmark.light_page import LightPage

_PEOPLE, _TURN_SECONDS, _SECONDS = 100, 8, 300
_ARRIVAL_SECONDS = 30
"""The players sit down over this time, before the five minutes begin."""
_THOUGHT_SECONDS = 2
_LEAST_SHARE_PLAYED = 0.997


@dataclass
class _Run:
    address: str
    start: float
    turns: int = 0
    turns_due: int = 0
    """This many turns would be played on a server that took no time."""
    to_verdict: list[float] = field(default_factory=list)
    to_other_screen: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    has_ended: threading.Event = field(default_factory=threading.Event)

    @contextmanager
    def counting_errors(self) -> Iterator[None]:
        try:
            yield
        except (HTTPException, OSError) as error:
            self._note_error(error)

    def _note_error(self, error: Exception) -> None:
        if not self.has_ended.is_set():
            self.errors[str(error)] += 1

    def new_page(self, seed: int) -> LightPage:
        return LightPage(self.address, seed, self._note_error)

    def keep_beat(self, seed: int, seconds: float, turn: Callable[[], None]) -> None:
        """Take a turn every so many seconds, until the time is up."""
        due = self.start + Random(seed).uniform(0, _TURN_SECONDS)
        last_start = self.start + _SECONDS - _THOUGHT_SECONDS
        self.turns_due += int((last_start - due) // seconds) + 1
        while not self.has_ended.wait(max(due - time.monotonic(), 0)):
            with self.counting_errors():
                turn()
                self.turns += not self.has_ended.is_set()
            due += seconds

    def arrive(self, seed: int) -> None:
        time.sleep(_ARRIVAL_SECONDS * 0.9 * Random(-seed).random())


def measure() -> Iterator[Figure]:
    with (
        TemporaryDirectory() as folder,
        ThreadPoolExecutor(_PEOPLE) as threads,
        serving(Path(folder), "--shared") as server,
    ):
        run = _Run(urlsplit(server.url).netloc, time.monotonic() + _ARRIVAL_SECONDS)
        seats = [threads.submit(_learn, run, number) for number in range(_PEOPLE // 2)]
        seats += [threads.submit(_play_a_friend, run, number) for number in range(_PEOPLE // 4)]
        time.sleep(_ARRIVAL_SECONDS)
        before, memory = _cpu_seconds(server), 0.0
        while (left := run.start + _SECONDS - time.monotonic()) > 0:
            time.sleep(min(left, 1))
            # A helper may stop just as it is asked.
            with suppress(psutil.NoSuchProcess):
                held = (each.memory_info().rss for each in (server.process, *server.children()))
                memory = max(memory, sum(held) / 1e6)
        used = {name: now - before[name] for name, now in _cpu_seconds(server).items()}
        reviews = _reviews(Path(folder))
        run.has_ended.set()
        for seat in seats:
            seat.result()
    yield from _figures(run, used, memory)
    yield Figure(f"{_PEOPLE} people: finished games", reviews, "", True)


def _figures(run: _Run, used: dict[str, float], memory: float) -> Iterator[Figure]:
    title, due = f"{_PEOPLE} people", run.turns_due
    errors = f"{run.errors.total()}" + "".join(f"; {n} of {kind}" for kind, n in run.errors.items())
    yield Figure(f"{title}: errors", errors, "none", not run.errors)
    has_kept_up = run.turns >= _LEAST_SHARE_PLAYED * due
    yield Figure(f"{title}: turns played", f"{run.turns:,}", f"{due:,}", has_kept_up)
    for goal, waits in (("its verdict", run.to_verdict), ("the other screen", run.to_other_screen)):
        detail = f"median {median(waits):.0f}"
        yield under(f"{title}: from a move to {goal}, p95", p95(waits), 300, "ms", detail)
    yield under(f"{title}: peak memory of the server's processes", memory, 1000, "MB")
    costs = ", ".join(f"{name} {1000 * each / run.turns:.1f} ms" for name, each in used.items())
    yield Figure(f"{title}: processor time of a turn", costs, "", True)


def _learn(run: _Run, number: int) -> None:
    """Play as one learner against the computer. Learners are spread evenly over the levels."""
    page, level = run.new_page(number), list(LEVELS)[number % len(LEVELS)]

    def turn() -> None:
        while not page.view.get("graph"):
            if page.view.get("phase", "over") == "over":
                page.open(page.submit("/games", level=level))
            else:
                _go_on(page)
        time.sleep(_THOUGHT_SECONDS)
        _await_verdict(run, page, _move(page))
        while page.view["awaits_server"] or page.view["paused_for"]:
            _go_on(page)

    run.arrive(number)
    with run.counting_errors():
        page.open(page.submit("/games", level=level))
    run.keep_beat(number, _TURN_SECONDS, turn)


def _play_a_friend(run: _Run, number: int) -> None:
    """Play as a pair of friends. Every other pair has the coach open."""
    seed = _PEOPLE + 2 * number
    pages = {"white": run.new_page(seed), "black": run.new_page(seed + 1)}
    host, guest = pages.values()

    def turn() -> None:
        while not (mover := _awaited(pages)).view["graph"]:
            if mover.view["phase"] == "over":
                for page in pages.values():
                    page.open(page.submit(f"/games/{page.view['id']}/again"))
            else:
                mover.act()
        time.sleep(_THOUGHT_SECONDS)
        other, pressed = guest if mover is host else host, _move(mover)
        revision = mover.view["revision"]
        _await_verdict(run, mover, pressed)
        run.to_other_screen.append(1000 * (other.catch_up(revision) - pressed))
        if mover.view["paused_for"]:
            mover.act()

    run.arrive(seed)
    link = host.submit("/games", mode="friend", name="Ann", coach=("open", "off")[number % 2])
    guest.submit(link, name="Bo")
    for page in pages.values():
        page.open(page.follow(link))
    run.keep_beat(seed, _TURN_SECONDS / 2, turn)


def _awaited(pages: dict[str, LightPage]) -> LightPage:
    """Find the page whose player must act, once both have the same news."""
    latest = max(page.view["revision"] for page in pages.values())
    for page in pages.values():
        page.catch_up(latest)
    return pages[pages["white"].view["friends"]["awaited"] or "white"]


def _go_on(page: LightPage) -> None:
    if page.view["awaits_server"]:
        page.await_computer()
    else:
        page.act()


def _move(page: LightPage) -> float:
    """Play the dice, and return when Done was pressed."""
    pressed = time.perf_counter()
    page.act()
    return pressed


def _await_verdict(run: _Run, page: LightPage, pressed: float) -> None:
    if page.view["verdicts_due"]:
        page.await_verdict()
        run.to_verdict.append(1000 * (time.perf_counter() - pressed))


def _reviews(folder: Path) -> str:
    """Count the reviews done and waiting, since a busy server puts them off for live play."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        counts = "SELECT (SELECT count(*) FROM reviews), (SELECT count(*) FROM jobs)"
        done, waiting = database.execute(counts).fetchone()
    return f"{done} reviewed, {waiting} waiting"


def _cpu_seconds(server: Server) -> dict[str, float]:
    web = server.process.cpu_times()
    running = [each.cpu_times() for each in server.children()]
    ended = web.children_user + web.children_system
    return {
        "web": web.user + web.system,
        "engine": ended + sum(each.user + each.system for each in running),
        "client": time.process_time(),
    }
