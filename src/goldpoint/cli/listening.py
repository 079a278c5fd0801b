"""Opening the site's port, and naming the address at which it can be reached."""

import os
import socket
import sys
from contextlib import suppress

USUAL_PORT = 8024
_NOWHERE = "192.0.2.1", 9
"""An address that is set aside for examples."""


def listen(host: str, port: int | None) -> socket.socket:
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


def address_of(host: str, listener: socket.socket) -> str:
    return f"http://{_name_for_others(host)}:{listener.getsockname()[1]}/"


def _name_for_others(host: str) -> str:
    """The host as an address has it. Links to friends are made from the one that is opened."""
    if host != "0.0.0.0":
        return f"[{host}]" if ":" in host else host
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        # This sends nothing. It only has the system choose the address that it would send from.
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return "127.0.0.1"
