"""Wiring the engine, the database and the web application together, and serving them."""

import gc
import multiprocessing
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import timedelta
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from goldpoint.cli.event_loop import LOOP
from goldpoint.cli.listening import address_of, listen
from goldpoint.cli.running_site import hold_or_find_site, publishing
from goldpoint.cli.stopping import stopping_cleanly
from goldpoint.engine.cores import allowed_cores, keep_to
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.protocol import Evaluator
from goldpoint.engine.workers import EngineWorkers, usable_workers

if TYPE_CHECKING:
    import uvicorn

    from goldpoint.services.wiring import Services

_FIRST_PAGE_SECONDS = 1
"""Warming up waits this long, so as not to hold up the first page."""
_KEEP_ALIVE_SECONDS = 130
"""Longer than a proxy's, which would otherwise reuse a connection just as it closes."""


class Site(NamedTuple):
    host: str
    port: int | None
    place: Path | str
    is_shared: bool
    workers: int
    idle_days: int | None

    @property
    def web_processes(self) -> int:
        """How many processes serve pages. SQLite is safe with only one that writes."""
        return 1 if isinstance(self.place, Path) else self.workers

    @property
    def engines_per_process(self) -> int:
        return usable_workers() * self.workers // self.web_processes


def run_server(site: Site, open_browser: bool) -> None:
    with _process(site) as (stack, engine):
        from goldpoint.web.http.guard import is_loopback

        if not site.is_shared and not is_loopback(site.host):
            sys.exit(
                f"goldpoint: {site.host} is not a loopback address. To let other machines in, "
                "add --shared, which gives each browser a private learner."
            )
        if isinstance(site.place, Path) and (running := hold_or_find_site(stack, site.place)):
            _open_running_site(running, open_browser)
            return
        listener = stack.enter_context(listen(site.host, site.port))
        # This brings the database up to date before any other process opens it.
        services, server = _prepare(stack, engine, site)
        others = [
            stack.enter_context(_beside(site, listener, number))
            for number in range(1, site.web_processes)
        ]
        if site.idle_days:
            _sweep_the_idle(stack, services, timedelta(site.idle_days))
        url = address_of(site.host, listener)
        if isinstance(site.place, Path):
            stack.enter_context(publishing(site.place, url))
        print(f"Goldpoint is ready at {url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        _stop_with_any(others, server)
        _take_a_core(site, 0)
        with suppress(KeyboardInterrupt):
            server.run([listener])
        if any(other.exitcode for other in others):
            sys.exit("goldpoint: One of the server's processes ended, so the rest have stopped.")


def _open_running_site(url: str, open_browser: bool) -> None:
    print(f"Goldpoint is already running on this data folder, at {url}")
    print("To start it with other options, stop that one first.", flush=True)
    if open_browser:
        webbrowser.open(url)


def _serve_beside(site: Site, listener: socket.socket, number: int) -> None:
    """The whole life of a further process."""
    with _process(site) as (stack, engine):
        _, server = _prepare(stack, engine, site)
        _stop_with_any(list(filter(None, [multiprocessing.parent_process()])), server)
        _take_a_core(site, number)
        server.run([listener])


def _cores_to_share_out(site: Site) -> list[int]:
    """A shared site's cores, if it has more processes than that; otherwise none.

    Each web process then keeps to one, and the engine to the rest. Python runs one thread at a
    time, so one that waits behind a search holds up every request.
    """
    cores = allowed_cores()
    processes = site.web_processes * (1 + site.engines_per_process)
    is_crowded = site.is_shared and len(cores) < processes
    return cores if is_crowded else []


def _take_a_core(site: Site, number: int) -> None:
    if cores := _cores_to_share_out(site):
        keep_to([cores[number % len(cores)]])


@contextmanager
def _process(site: Site) -> Iterator[tuple[ExitStack, EngineWorkers]]:
    # What is loaded now lasts for good, so collecting garbage among it is time lost.
    gc.disable()
    with suppress(KeyboardInterrupt), stopping_cleanly(), ExitStack() as stack:
        # A worker loads its networks while this process loads its libraries.
        cores = _cores_to_share_out(site)[site.web_processes :]
        engine = EngineWorkers(NeuralEvaluator, site.engines_per_process, _try_out, cores)
        yield stack, stack.enter_context(engine)


def _try_out(evaluator: Evaluator) -> None:
    # Imported here, so that the first worker is started the sooner.
    from goldpoint.coach.rehearsal import rehearse

    rehearse(evaluator)


def _prepare(
    stack: ExitStack, engine: EngineWorkers, site: Site
) -> tuple["Services", "uvicorn.Server"]:
    import uvicorn

    from goldpoint.services.wiring import open_services
    from goldpoint.web.app import create_app, warm_up

    services = stack.enter_context(open_services(site.place, engine))
    config = uvicorn.Config(
        create_app(services, site.is_shared),
        log_level="warning",
        access_log=False,
        # httptools, if installed, would take headers of any length.
        http="h11",
        ws="none",
        loop=LOOP,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
    )
    # A request gives way to other threads dozens of times, and waits this long after each.
    sys.setswitchinterval(0.001)
    gc.freeze()
    # The caches hold many small objects, and no cycles. Every request waits while they are walked,
    # so the new ones are taken a few at a time, and the old ones seldom.
    gc.set_threshold(1000, 0, 30_000)
    gc.enable()
    engine.wait_until_ready()
    for chore in (engine.start_all, partial(warm_up, services)):
        later = threading.Timer(_FIRST_PAGE_SECONDS, chore)
        stack.callback(later.cancel)
        later.start()
    return services, uvicorn.Server(config)


def _sweep_the_idle(stack: ExitStack, services: "Services", idle_for: timedelta) -> None:
    from goldpoint.services.people.idle import IdleSweeper

    sweeper = IdleSweeper(services.access, idle_for)
    sweeper.start()
    stack.callback(sweeper.close)


@contextmanager
def _beside(site: Site, listener: socket.socket, number: int) -> Iterator[BaseProcess]:
    spawning = multiprocessing.get_context("spawn")
    process = spawning.Process(target=_serve_beside, args=(site, listener, number))
    process.start()
    try:
        yield process
    finally:
        process.terminate()
        process.join()


def _stop_with_any(processes: list[BaseProcess], server: "uvicorn.Server") -> None:
    """Stop this server when any of the processes ends, so that all are started again together."""

    def watch() -> None:
        wait([process.sentinel for process in processes])
        # As at Ctrl-C, which also ends the open streams.
        server.handle_exit(signal.SIGINT, None)

    if processes:
        threading.Thread(target=watch, name="watch", daemon=True).start()
