"""A personal site has a door to the local network, which is open only for paired devices."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from contextvars import Context
from ipaddress import ip_address

import uvicorn
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp

from goldpoint.rules.errors import GoldpointError
from goldpoint.services.errors import StorageError
from goldpoint.services.people.devices import Address, Devices
from goldpoint.web.http.listening import listen

_TENDING_SECONDS = 15
_MOST_CONNECTIONS = 200
"""However many connections a stranger opens, the computer's own browser is still served."""


class Door:
    """A `Door` listens at the addresses that devices were given, and nowhere if there are none."""

    def __init__(
        self, gate: ASGIApp, devices: Devices, find_host: Callable[[], str | None]
    ) -> None:
        self._gate, self._devices, self._find_host = gate, devices, find_host
        self._servers: dict[Address, _Server] = {}
        self._changing = asyncio.Lock()

    def is_open_at(self, address: Address) -> bool:
        return address in self._servers and address.host == self._find_host()

    @asynccontextmanager
    async def tended(self) -> AsyncIterator[None]:
        """Keep the door in step with expiring codes and changing networks, and then close it."""
        await self.tend()
        tending = asyncio.create_task(self._keep_tending())
        try:
            yield
        finally:
            tending.cancel()
            await asyncio.gather(*(each.close() for each in self._servers.values()))

    async def invite(self, usual_port: int) -> None:
        """Listen on this computer's network, and make a code. Raises `GoldpointError`."""
        host = self._find_host()
        if host is None:
            raise GoldpointError("no_network.none")
        if ip_address(host).is_global:
            raise GoldpointError("no_network.public")
        await self.tend()
        async with self._changing:
            address = next((each for each in self._servers if each.host == host), None)
            self._devices.begin_pairing(address or self._open_on(host, usual_port))

    async def shut_out(self, device: str) -> None:
        await run_in_threadpool(self._devices.remove, device)
        # This ends any stream that it has open. Other devices connect again by themselves.
        for server in self._servers.values():
            server.hang_up()
        await self.tend()

    async def tend(self) -> None:
        """Listen at each address given to a device, if this computer has it, and nowhere else."""
        async with self._changing:
            wanted = await run_in_threadpool(self._devices.addresses)
            for address in self._servers.keys() - wanted:
                await self._servers.pop(address).close()
            for address in wanted - self._servers.keys():
                with suppress(GoldpointError):
                    self._open_at(*address)

    async def _keep_tending(self) -> None:
        while True:
            await asyncio.sleep(_TENDING_SECONDS)
            with suppress(StorageError):
                await self.tend()

    def _open_on(self, host: str, usual_port: int) -> Address:
        with suppress(GoldpointError):
            return self._open_at(host, usual_port)
        return self._open_at(host, port=0)

    def _open_at(self, host: str, port: int) -> Address:
        listener = listen(host, port)
        address = Address(host, listener.getsockname()[1])
        self._servers[address] = _Server(self._gate, listener)
        return address


class _Server(uvicorn.Server):
    """This second server runs in the site's own event loop, and starts as soon as it is made."""

    def __init__(self, gate: ASGIApp, listener: socket.socket) -> None:
        configuration = uvicorn.Config(
            gate,
            http="h11",
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=1,
        )
        super().__init__(configuration)
        # The request that opens the door must not lend its context to all that come through.
        self._serving = asyncio.create_task(self.serve([listener]), context=Context())

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Leave Ctrl-C to the site's own server."""
        return nullcontext()

    def hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    async def close(self) -> None:
        self.should_exit = True
        self.hang_up()
        await self._serving
