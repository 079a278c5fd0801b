"""This module wires the engine, the database and the web application together, and serves them.

The web libraries are imported late, so that an engine worker loads its networks meanwhile.
"""

import gc
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from goldpoint.cli.event_loop import LOOP
from goldpoint.cli.running_site import hold_or_find_site, publishing
from goldpoint.cli.stopping import keeping_hang_ups, stopping_cleanly
from goldpoint.engine.machine import processes_that_fit, usable_cores
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.protocol import Evaluator
from goldpoint.engine.worker_life import exit_with_parent
from goldpoint.engine.workers import EngineWorkers
from goldpoint.rules.errors import GoldpointError
from goldpoint.rules.messages import Message
from goldpoint.web.http.listening import address_of, listen, network_host
from goldpoint.words.catalogue import say

if TYPE_CHECKING:
    import uvicorn
    from fastapi import FastAPI

    from goldpoint.services.people.access import Access

_FIRST_PAGE_SECONDS = 1
"""Warming up waits this long, so as not to hold up the first page."""
_KEEP_ALIVE_SECONDS = 130
"""An idle connection is kept longer than a proxy keeps it, since the proxy would otherwise reuse it
just as it closes."""


class Site(NamedTuple):
    host: str
    port: int | None
    place: Path | str
    is_shared: bool
    workers: int
    idle_days: int | None

    @property
    def web_processes(self) -> int:
        """Count the processes that serve pages. SQLite is safe with only one that writes."""
        return 1 if isinstance(self.place, Path) else self.workers

    @property
    def engine_workers(self) -> int:
        """Count each web process's engine workers. It takes two to keep one for live games."""
        return min(2, processes_that_fit()) * self.workers // self.web_processes

    @property
    def engine_helpers(self) -> int:
        """Count the extra workers that give background work every core, as memory allows."""
        cores, room = (
            each // self.web_processes for each in (usable_cores(), processes_that_fit())
        )
        return max(min(cores + 1, room) - self.engine_workers, 0)


def run_server(site: Site, open_browser: bool) -> None:
    """Serve a site until it is stopped, or open the one that is running on its data folder."""
    with suppress(KeyboardInterrupt), stopping_cleanly(), ExitStack() as stack:
        engine = stack.enter_context(_new_engine(site)) if site.web_processes == 1 else None
        _require_loopback_unless_shared(site)
        if isinstance(site.place, Path) and (running := hold_or_find_site(stack, site.place)):
            _open_running_site(running, open_browser)
            return
        listener = stack.enter_context(listen(site.host, site.port))
        if engine:
            serve = _in_this_process(stack, site, engine, listener)
        else:
            serve = _in_several_processes(stack, site, listener)
        url = address_of(site.host, listener)
        if isinstance(site.place, Path):
            stack.enter_context(publishing(site.place, url))
        print(say(Message.of("serve_command.ready", url=url)), flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        serve()


def _require_loopback_unless_shared(site: Site) -> None:
    from goldpoint.web.http.guard import is_loopback

    if not site.is_shared and not is_loopback(site.host):
        raise GoldpointError("cannot_listen.not_loopback", host=site.host)


def _open_running_site(url: str, open_browser: bool) -> None:
    print(say(Message.of("serve_command.running", url=url)))
    print(say(Message.of("serve_command.stop_it_first")), flush=True)
    if open_browser:
        webbrowser.open(url)


def _in_this_process(
    stack: ExitStack, site: Site, engine: EngineWorkers, listener: socket.socket
) -> Callable[[], None]:
    """Open the application in this process, and return the function that serves it."""
    import uvicorn

    app = _open_app(stack, site, engine)
    _sweep_the_idle(stack, site, app.state.services.access)
    server = uvicorn.Server(_configuration(lambda: app, site))
    # Until uvicorn serves, SIGTERM would raise an exception, which a finaliser could swallow.
    signal.signal(signal.SIGTERM, server.handle_exit)
    return partial(server.run, [listener])


def _in_several_processes(
    stack: ExitStack, site: Site, listener: socket.socket
) -> Callable[[], None]:
    """Bring the database up to date, and return the function that runs uvicorn's workers."""
    from uvicorn.supervisors import Multiprocess

    from goldpoint.services.people.access import Access
    from goldpoint.store.database import Database

    database = stack.enter_context(closing(Database(site.place)))
    _sweep_the_idle(stack, site, Access(database, partial(datetime.now, UTC)))
    with keeping_hang_ups():
        return Multiprocess(_configuration(partial(_workers_app, site), site), [listener]).run


def _workers_app(site: Site) -> "FastAPI":
    """Open the application of one of uvicorn's workers, for as long as that process lasts."""
    exit_with_parent()
    stack = ExitStack()
    app = _open_app(stack, site, stack.enter_context(_new_engine(site)))
    app.state.opened = stack
    return app


def _configuration(new_app: Callable[[], "FastAPI"], site: Site) -> "uvicorn.Config":
    import uvicorn

    return uvicorn.Config(
        new_app,
        factory=True,
        workers=site.web_processes,
        log_level="warning",
        access_log=False,
        server_header=False,
        # httptools, if installed, would take headers of any length.
        http="h11",
        ws="none",
        loop=LOOP,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
    )


def _new_engine(site: Site) -> EngineWorkers:
    return EngineWorkers(NeuralEvaluator, site.engine_workers, _try_out, site.engine_helpers)


def _try_out(evaluator: Evaluator) -> None:
    from goldpoint.coach.play_reasons.rehearsal import rehearse

    rehearse(evaluator)


def _open_app(stack: ExitStack, site: Site, engine: EngineWorkers) -> "FastAPI":
    # What is loaded now lasts for good, so collecting garbage among it is time lost.
    gc.disable()
    from goldpoint.services.wiring import open_services
    from goldpoint.web.app import create_app, warm_up

    services = stack.enter_context(open_services(site.place, engine))
    # A pairing code is known only to the process that made it.
    app = create_app(services, site.is_shared, network_host if site.web_processes == 1 else None)
    gc.freeze()
    gc.enable()
    engine.wait_until_ready()
    for chore in (engine.start_all, partial(warm_up, services)):
        later = threading.Timer(_FIRST_PAGE_SECONDS, chore)
        stack.callback(later.cancel)
        later.start()
    return app


def _sweep_the_idle(stack: ExitStack, site: Site, access: "Access") -> None:
    from goldpoint.services.people.idle import IdleSweeper

    if site.idle_days:
        sweeper = IdleSweeper(access, timedelta(site.idle_days))
        sweeper.start()
        stack.callback(sweeper.close)
