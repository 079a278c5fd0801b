"""Wiring the engine, the database and the web application together, and serving them."""

import gc
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from datetime import timedelta
from pathlib import Path

from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.workers import EngineWorkers, usable_workers

USUAL_PORT = 8024
_FIRST_PAGE_SECONDS = 1
"""Warming up waits this long, so as not to hold up the first page."""
_NOWHERE = "192.0.2.1", 9
"""An address that is set aside for examples."""
_KEEP_ALIVE_SECONDS = 130
"""Longer than a proxy's, which would otherwise reuse a connection just as it closes."""


def run_server(
    host: str,
    port: int | None,
    place: Path | str,
    is_shared: bool,
    open_browser: bool,
    workers: int | None = None,
    idle_days: int | None = None,
) -> None:
    # uvicorn passes SIGTERM on once it has stopped; exiting lets the workers be shut down.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with ExitStack() as stack:
        stack.enter_context(suppress(KeyboardInterrupt))
        # What is loaded now lasts for good, so collecting garbage among it is time lost.
        gc.disable()
        # A worker loads its networks while this process loads its libraries.
        engine = stack.enter_context(EngineWorkers(NeuralEvaluator, workers or usable_workers()))
        import uvicorn

        from goldpoint.services.people.idle import IdleSweeper
        from goldpoint.services.wiring import open_services
        from goldpoint.web.app import create_app, warm_up
        from goldpoint.web.http.guard import is_loopback

        if not is_shared and not is_loopback(host):
            sys.exit(
                f"goldpoint: {host} is not a loopback address. To let other machines in, "
                "add --shared, which gives each browser a private learner."
            )
        listener = stack.enter_context(_listen(host, port))
        services = stack.enter_context(open_services(place, engine))
        if idle_days:
            sweeper = IdleSweeper(services.access, timedelta(idle_days))
            sweeper.start()
            stack.callback(sweeper.close)
        config = uvicorn.Config(
            create_app(services, is_shared),
            log_level="warning",
            ws="none",
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=3,
        )
        # A request gives way to other threads dozens of times, and waits this long after each.
        sys.setswitchinterval(0.001)
        gc.freeze()
        # The caches hold many small objects, and no cycles, so walking them often is time lost.
        gc.set_threshold(30_000, 20, 50)
        gc.enable()
        engine.wait_until_ready()
        for chore in (engine.start_all, warm_up):
            later = threading.Timer(_FIRST_PAGE_SECONDS, chore)
            stack.callback(later.cancel)
            later.start()
        url = f"http://{_name_for_others(host)}:{listener.getsockname()[1]}/"
        print(f"Goldpoint is ready at {url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        uvicorn.Server(config).run([listener])


def _name_for_others(host: str) -> str:
    """The host as an address has it. Links to friends are made from the one that is opened."""
    if host != "0.0.0.0":
        return f"[{host}]" if ":" in host else host
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        # This sends nothing. It only has the system choose the address that it would send from.
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return "127.0.0.1"


def _listen(host: str, port: int | None) -> socket.socket:
    """Only a port that was not asked for gives way to a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for attempt in (USUAL_PORT, 0) if port is None else (port,):
        try:
            listener = socket.create_server((host, attempt), family=family)
        except OSError as error:
            cause = (
                os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            )
        else:
            # asyncio sets this only on sockets of its own making; without it replies lag 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    sys.exit(f"goldpoint: Cannot listen on {host} port {attempt}: {cause}.")
