"""A relay is a line to a server on this machine, which a test can cut or freeze."""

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
    """If `drops` is `requests` or `replies`, a connection is closed as soon as it carries one."""

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target = target
        self.flowing = threading.Event()
        self.flowing.set()

    def connect(self):
        if isinstance(self.target, tuple):
            return socket.create_connection(self.target)
        line = socket.socket(socket.AF_UNIX)
        line.connect(self.target)
        return line


class _Connection(BaseRequestHandler):
    def handle(self):
        browser = self.request
        with suppress(OSError), self.server.connect() as site:
            ways = {browser: ("requests", site), site: ("replies", browser)}
            while True:
                source = select.select(list(ways), [], [])[0][0]
                (kind, sink), data = ways[source], source.recv(2**16)
                if not data or kind == self.server.drops:
                    return
                self.server.flowing.wait()
                sink.sendall(data)


@contextmanager
def relay(url=None, target=None):
    """Open a relay to a site's URL, or else to a host and port or the path of a socket."""
    with _Line(target or ("127.0.0.1", urlsplit(url).port)) as line:
        line.url = f"http://127.0.0.1:{line.server_address[1]}"
        threading.Thread(target=line.serve_forever, daemon=True).start()
        try:
            yield line
        finally:
            line.flowing.set()
            line.shutdown()
