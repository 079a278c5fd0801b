"""This module opens the site's port, and names the address at which it can be reached."""

import errno
import socket
from contextlib import suppress

from goldpoint.rules.errors import GoldpointError

USUAL_PORT = 8024
_NOWHERE = "192.0.2.1", 9
"""This address is set aside for examples."""


def listen(host: str, port: int | None) -> socket.socket:
    """Open `port` or, if it is None, the usual port or else any free one.

    Raises `GoldpointError`, with the cause, if it cannot be opened.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for attempt in (USUAL_PORT, 0) if port is None else (port,):
        try:
            listener = socket.create_server((host, attempt), family=family)
        except OSError as error:
            failure = _refusal(error, host, attempt)
        else:
            # asyncio sets this only on sockets of its own making; without it replies lag 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise failure


def _refusal(error: OSError, host: str, port: int) -> GoldpointError:
    # `os.strerror` has no words for the numbers that Windows gives these.
    if error.errno == errno.EADDRINUSE:
        return GoldpointError("cannot_listen.busy", host=host, port=port)
    if error.errno == errno.EACCES:
        return GoldpointError("cannot_listen.forbidden", host=host, port=port)
    if error.errno == errno.EADDRNOTAVAIL or isinstance(error.__context__, socket.gaierror):
        return GoldpointError("cannot_listen.no_such_address", host=host, port=port)
    return GoldpointError("cannot_listen.failed", host=host, port=port, cause=error.strerror)


def address_of(host: str, listener: socket.socket) -> str:
    return f"http://{_name_for_others(host)}:{listener.getsockname()[1]}/"


def _name_for_others(host: str) -> str:
    """Write the host for the site's address, in a form that other computers can use.

    Links to friends are made from the address that is opened.
    """
    if host != "0.0.0.0":
        return f"[{host}]" if ":" in host else host
    return network_host() or "127.0.0.1"


def network_host() -> str | None:
    """Find this computer's address on its network, if it is on one."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe, suppress(OSError):
        # This sends nothing. It only has the system choose the address that it would send from.
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None
