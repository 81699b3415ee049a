"""The HTTP server, which decides who may ask, for what, and for how long."""

import json
import re
import socket
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Timer
from urllib.parse import parse_qsl

from ..errors import TreegraftError
from ..parsing.models import Parser
from ..parsing.text.reader import Input
from ..parsing.text.tokens import AUTO, INPUTS
from ..runtime.recursion import deep_recursion
from . import limits
from .menu import menu
from .page import resources
from .replies import Reply, replies

LOOPBACK = "127.0.0.1"
#: Another name may be a stranger's, made to point here. A tunnel can change the port.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Server(ThreadingTCPServer):
    """Listens from the start, and answers during `serve_forever`. Port 0 is any free one."""

    allow_reuse_address = sys.platform != "win32"  # Windows would share a port that is in use.
    daemon_threads = True  # Ctrl-C does not wait for a parse.

    def __init__(self, parsers: Sequence[Parser], port: int = 0) -> None:
        self.offers = menu(parsers)
        self.resources = resources(self.offers)
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            why = f"cannot listen on port {port}: {error.strerror}; --port 0 picks a free one"
            raise TreegraftError(why) from None

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"


class _Refusal(Exception):
    """A request is not answered."""

    def __init__(self, status: HTTPStatus, why: str) -> None:
        self.status, self.why = status, why


class _Handler(BaseHTTPRequestHandler):
    """Answers one request on each connection, so a reply ends when the connection does."""

    server: Server

    def handle(self) -> None:
        self.connection.settimeout(limits.PATIENCE)
        # The timeout alone would begin again with every byte.
        deadline = Timer(limits.PATIENCE, self._stop_reading)
        deadline.start()
        try:
            super().handle()
        except ConnectionError:
            pass  # The page was closed, or has asked for something else.
        finally:
            deadline.cancel()

    def do_GET(self) -> None:
        try:
            self._check_sender()
            if not (resource := self.server.resources.get(self.path.partition("?")[0])):
                raise _Refusal(HTTPStatus.NOT_FOUND, "there is no such page")
        except _Refusal as refusal:
            self._refuse(refusal)
        else:
            self._send(HTTPStatus.OK, resource.media_type, [resource.text])

    @deep_recursion
    def do_POST(self) -> None:
        try:
            self._check_sender()
            lines = (json.dumps(reply, allow_nan=False) + "\n" for reply in self._replies())
        except _Refusal as refusal:
            self._refuse(refusal)
        else:
            self._send(HTTPStatus.OK, "application/x-ndjson", lines)

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, since the page shows what went wrong."""

    def _check_sender(self) -> None:
        """Refuse requests that come from another site's page, or by another host name."""
        host = ",".join(self.headers.get_all("Host", []))
        origins = self.headers.get_all("Origin", [])
        if not _OWN_HOST.fullmatch(host) or any(origin != f"http://{host}" for origin in origins):
            raise _Refusal(HTTPStatus.FORBIDDEN, f"only the page at {self.server.url} may ask")

    def _replies(self) -> Iterable[Reply]:
        upload = self._body()
        path, _, query = self.path.partition("?")
        if path != "/parse":
            raise _Refusal(HTTPStatus.NOT_FOUND, "there is no such page")
        options = dict(parse_qsl(query))
        if not (offer := self.server.offers.get(options.get("model", ""))):
            why = "The server no longer has this model. Reload the page to see those that it has."
            raise _Refusal(HTTPStatus.CONFLICT, why)
        if (kind := options.get("input", AUTO)) not in INPUTS:
            raise _Refusal(HTTPStatus.BAD_REQUEST, "there is no such kind of input")
        encoding, column = options.get("encoding"), options.get("column")
        source = Input(kind=kind, encoding=encoding, column=column, name=options.get("name", ""))
        return replies(offer.parser, upload, source)

    def _body(self) -> bytes:
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,18}", length):
            raise _Refusal(HTTPStatus.LENGTH_REQUIRED, "the request does not give its length")
        if int(length) > limits.MAX_BYTES:
            why = f"larger than the limit of {limits.MAX_BYTES:,} bytes"
            raise _Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, why)
        with suppress(TimeoutError):
            if len(body := self.rfile.read(int(length))) == int(length):
                return body
        raise _Refusal(HTTPStatus.REQUEST_TIMEOUT, "the request did not arrive in time")

    def _stop_reading(self) -> None:
        with suppress(OSError):  # It may just have been closed.
            self.connection.shutdown(socket.SHUT_RD)

    def _refuse(self, refusal: _Refusal) -> None:
        self._send(refusal.status, "text/plain", [refusal.why + "\n"])

    def _send(self, status: HTTPStatus, media_type: str, pieces: Iterable[str]) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": f"{media_type}; charset=utf-8", **_HEADERS}.items():
            self.send_header(name, value)
        self.end_headers()
        for piece in pieces:
            self.wfile.write(piece.encode(errors="replace"))
