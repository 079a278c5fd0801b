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

from goldpoint.cli.listening import address_of, listen
from goldpoint.engine.cores import allowed_cores, keep_to
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.protocol import Evaluator
from goldpoint.engine.workers import EngineWorkers, usable_workers
from goldpoint.store.siblings import Sibling, new_siblings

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
    """Server processes, each with engine processes of its own."""
    idle_days: int | None


def run_server(site: Site, open_browser: bool) -> None:
    with _process(site) as (stack, engine):
        from goldpoint.web.http.guard import is_loopback

        if not site.is_shared and not is_loopback(site.host):
            sys.exit(
                f"goldpoint: {site.host} is not a loopback address. To let other machines in, "
                "add --shared, which gives each browser a private learner."
            )
        listener = stack.enter_context(listen(site.host, site.port))
        siblings = new_siblings(site.workers) if site.workers > 1 else []
        # This brings the database up to date before any other process opens it.
        services, server = _prepare(stack, engine, site, next(iter(siblings), None))
        others = [
            stack.enter_context(_beside(site, listener, number, sibling))
            for number, sibling in enumerate(siblings[1:], 1)
        ]
        if site.idle_days:
            _sweep_the_idle(stack, services, timedelta(site.idle_days))
        url = address_of(site.host, listener)
        print(f"Goldpoint is ready at {url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        _stop_with_any(others, server)
        _take_a_core(site, 0)
        with suppress(KeyboardInterrupt):
            server.run([listener])
        if any(other.exitcode for other in others):
            sys.exit("goldpoint: One of the server's processes ended, so the rest have stopped.")


def _serve_beside(site: Site, listener: socket.socket, number: int, sibling: Sibling) -> None:
    """The whole life of a further process."""
    with _process(site) as (stack, engine):
        _, server = _prepare(stack, engine, site, sibling)
        _stop_with_any(list(filter(None, [multiprocessing.parent_process()])), server)
        _take_a_core(site, number)
        server.run([listener])


def _cores_to_share_out(site: Site) -> list[int]:
    """A shared site's cores, if it has more processes than that; otherwise none.

    Each web process then keeps to one, and the engine to the rest. Python runs one thread at a
    time, so one that waits behind a search holds up every request.
    """
    cores = allowed_cores()
    is_crowded = site.is_shared and len(cores) < site.workers * (1 + usable_workers())
    return cores if is_crowded else []


def _take_a_core(site: Site, number: int) -> None:
    if cores := _cores_to_share_out(site):
        keep_to([cores[number % len(cores)]])


@contextmanager
def _process(site: Site) -> Iterator[tuple[ExitStack, EngineWorkers]]:
    # uvicorn passes SIGTERM on once it has stopped; exiting lets the workers be shut down.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # What is loaded now lasts for good, so collecting garbage among it is time lost.
    gc.disable()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        # A worker loads its networks while this process loads its libraries.
        cores = _cores_to_share_out(site)[site.workers :]
        engine = EngineWorkers(NeuralEvaluator, usable_workers(), _try_out, cores)
        yield stack, stack.enter_context(engine)


def _try_out(evaluator: Evaluator) -> None:
    # Imported here, so that the first worker is started the sooner.
    from goldpoint.coach.rehearsal import rehearse

    rehearse(evaluator)


def _prepare(
    stack: ExitStack, engine: EngineWorkers, site: Site, sibling: Sibling | None
) -> tuple["Services", "uvicorn.Server"]:
    import uvicorn

    from goldpoint.services.wiring import open_services
    from goldpoint.web.app import create_app, warm_up

    services = stack.enter_context(open_services(site.place, engine, sibling=sibling))
    config = uvicorn.Config(
        create_app(services, site.is_shared),
        log_level="warning",
        access_log=False,
        # httptools, if installed, would take headers of any length.
        http="h11",
        ws="none",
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
def _beside(
    site: Site, listener: socket.socket, number: int, sibling: Sibling
) -> Iterator[BaseProcess]:
    spawning = multiprocessing.get_context("spawn")
    process = spawning.Process(target=_serve_beside, args=(site, listener, number, sibling))
    process.start()
    try:
        yield process
    finally:
        process.terminate()
        process.join()


def _stop_with_any(processes: list[BaseProcess], server: "uvicorn.Server") -> None:
    """One that has died may hold the lock on jobs, so all stop, to be started again together."""

    def watch() -> None:
        wait([process.sentinel for process in processes])
        # As at Ctrl-C, which also ends the open streams.
        server.handle_exit(signal.SIGINT, None)

    if processes:
        threading.Thread(target=watch, name="watch", daemon=True).start()
