"""A line between a browser and a server on loopback, which a test can cut."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


class _Line(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    drops = None
    """Either `requests` or `replies`: a connection is closed as soon as it carries one."""


class _Connection(BaseRequestHandler):
    def handle(self):
        browser = self.request
        with suppress(OSError), socket.create_connection(self.server.target) as site:
            ways = {browser: ("requests", site), site: ("replies", browser)}
            while True:
                source = select.select(list(ways), [], [])[0][0]
                (kind, sink), data = ways[source], source.recv(2**16)
                if not data or kind == self.server.drops:
                    return
                sink.sendall(data)


@contextmanager
def relay(url):
    with _Line(("127.0.0.1", 0), _Connection) as line:
        line.target = "127.0.0.1", urlsplit(url).port
        line.url = f"http://127.0.0.1:{line.server_address[1]}"
        threading.Thread(target=line.serve_forever, daemon=True).start()
        try:
            yield line
        finally:
            line.shutdown()
