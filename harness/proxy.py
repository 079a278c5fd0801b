"""This module runs the hosting page's nginx, with its names and ports exchanged for ours."""

import socket
import subprocess
from contextlib import contextmanager

from harness.manual import blocks, text
from harness.processes import wait_until

NEW_CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -out backgammon.pem -keyout backgammon.key"
)


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def proxy(folder, *upstreams):
    port, (site,) = spare_port(), blocks(text("hosting.md"), "nginx")
    servers = "".join(f"server {url.removeprefix('http://')};" for url in upstreams)
    site = site.replace("443", f"127.0.0.1:{port}").replace("server 127.0.0.1:8024;", servers)
    site = site.replace("/etc/ssl", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {} "
        f"http {{ access_log off; {scratch} {site} }}"
    )
    subprocess.run(NEW_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            wait_until(lambda: is_listening(port))
            yield f"https://127.0.0.1:{port}"
        finally:
            nginx.terminate()
