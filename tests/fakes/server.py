"""A small HTTP server on loopback, for the fakes to build on."""

import json
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


class Dropped(Exception):  # noqa: N818
    """Closes the connection without an answer."""


class Answer(Exception):  # noqa: N818
    """Ends the request with this response."""

    def __init__(self, status, body, headers=None):
        self.status, self.body, self.headers = status, body, headers or {}


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes


class Server:
    def __init__(self, respond):
        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def handle_any(self):
                url = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                try:
                    raise Answer(
                        200,
                        respond(
                            Request(
                                self.command,
                                url.path,
                                dict(parse_qsl(url.query)),
                                self.headers,
                                body,
                            )
                        ),
                    )
                except Dropped:
                    self.close_connection = True
                except Answer as answer:
                    self.answer(answer)

            def answer(self, answer):
                body = (
                    answer.body
                    if isinstance(answer.body, bytes)
                    else json.dumps(answer.body).encode()
                )
                self.send_response(answer.status)
                for name, value in {"Content-Length": len(body), **answer.headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            def handle(self):
                with suppress(ConnectionError):  # a client that was killed
                    super().handle()

            def log_message(self, *_):
                pass

            do_HEAD = do_GET = do_POST = do_PUT = do_DELETE = handle_any  # noqa: N815

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        self._is_open, self._thread = True, threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def close(self):
        if self._is_open:
            self._is_open = False
            socket.create_connection(self._http.server_address).close()  # wakes it
            self._thread.join()
            self._http.server_close()

    def _serve(self):
        """Unlike serve_forever it does not poll, so an idle fake costs nothing."""
        while self._is_open:
            self._http.handle_request()
