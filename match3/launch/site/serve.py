"""Serves a built site to a room, over HTTPS: under plain http a browser lets Python keep no files."""

import asyncio
import ipaddress
import logging
import socket
import ssl
from contextlib import suppress
from pathlib import Path

import psutil
import segno
import trustme
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, StaticFileHandler

from match3.export.pyodide import cache
from match3.text import Texts

PORT = 8443
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".css": "text/css",
}


class SiteFiles(StaticFileHandler):
    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        """Neither a link that leads out of the site, nor a hidden file such as `.git`."""
        path, site = Path(absolute_path).resolve(), Path(root).resolve()
        if not path.is_relative_to(site) or any(
            part.startswith(".") for part in path.relative_to(site).parts
        ):
            raise HTTPError(404)
        return super().validate_absolute_path(root, absolute_path)

    def get_content_type(self) -> str:
        """Windows' registry often has these wrong."""
        return _TYPES.get(Path(self.absolute_path or "").suffix) or super().get_content_type()

    def set_extra_headers(self, path: str) -> None:
        # A browser runs no service worker under a self-made certificate. With these, Python needs none.
        self.set_header("Cross-Origin-Opener-Policy", "same-origin")
        self.set_header("Cross-Origin-Embedder-Policy", "require-corp")
        self.set_header("Cache-Control", "no-cache")


def serve(site: Path, texts: Texts, address: str = "", port: int = PORT) -> None:
    """Until Ctrl+C. With no `address`, on all of this computer's."""
    for name in ("tornado.access", "tornado.general"):  # every browser breaks off once, at the certificate
        logging.getLogger(name).setLevel(logging.ERROR)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(site, texts, address, port))


async def _serve(site: Path, texts: Texts, address: str, port: int) -> None:
    try:
        sockets = bind_sockets(port, address or None, socket.AF_INET)
    except OSError as error:
        raise ValueError(texts("site.no_port", port=port, cause=error.strerror)) from None
    routes = [(r"/(.*)", SiteFiles, {"path": str(site), "default_filename": "index.html"})]
    HTTPServer(Application(routes), ssl_options=_encryption()).add_sockets(sockets)
    hosts = [address] if address else _addresses()
    first, *others = (f"https://{host}:{sockets[0].getsockname()[1]}/" for host in hosts)
    segno.make(first, micro=False).terminal(border=2)
    print(texts("site.serving", address=first), flush=True)
    if others:
        print(texts("site.other_addresses", addresses=" ".join(others)), flush=True)
    while True:
        await asyncio.sleep(0.5)  # on Windows, Ctrl+C does not wake the loop


def _addresses() -> list[str]:
    """The likeliest to be the room's first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [one for name, all_ in psutil.net_if_addrs().items() if name in up for one in all_]
    hosts = [ipaddress.ip_address(one.address) for one in found if one.family == socket.AF_INET]
    hosts.sort(key=lambda host: (host.is_link_local, not str(host).startswith("192.168."), str(host)))
    return [str(host) for host in hosts if not host.is_loopback] or ["127.0.0.1"]


def _encryption() -> ssl.SSLContext:
    """The certificate is kept, so that a browser which has accepted it is not asked again. Its signer is not."""
    path = cache() / "certificate.pem"
    if not path.is_file() or not path.stat().st_size:
        path.touch(0o600)
        trustme.CA(organization_name="match3").issue_cert(
            "localhost"
        ).private_key_and_cert_chain_pem.write_to_path(path)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(path)
    return context
