"""Receives Google's redirect, where the browser is on this machine. Elsewhere it is pasted back."""

import os
import threading
from contextlib import closing, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from bot.chat.catalogue import words_for
from bot.chat.connecting.pages import web_page
from jobs.errors import RefusedError
from jobs.install import Install
from jobs.platforms.youtube import signing_in


def sign_in_link(install: Install) -> str:
    """The same link until it has been used, so that an earlier message's still works."""
    with install.lock("sign-in"):
        if signing_in.awaited_port(install):
            keep_listening(install)
        else:
            receiver = _Receiver(install, 0)
            signing_in.begin(install, receiver.port)
            receiver.start()
        return signing_in.consent_link(install)


def keep_listening(install: Install) -> None:
    if port := signing_in.awaited_port(install):
        with suppress(OSError):  # listening already
            _Receiver(install, port).start()


class _Receiver(ThreadingTCPServer):
    allow_reuse_address = os.name == "posix"  # on Windows it would let two listen at once
    daemon_threads = True
    timeout = 0.5

    def __init__(self, install: Install, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Visit)
        self.install, self.port = install, self.server_address[1]

    def start(self) -> None:
        threading.Thread(target=self._serve_while_awaited, daemon=True).start()

    def _serve_while_awaited(self) -> None:
        install = self.install
        with self:
            while signing_in.awaited_port(install) == self.port and not install.stopping.is_set():
                self.handle_request()


class _Visit(BaseHTTPRequestHandler):
    server: _Receiver
    timeout = 30

    def do_GET(self) -> None:
        words = words_for(self.headers.get("Accept-Language", "")[:2])
        try:
            with closing(self.server.install) as install:
                signing_in.finish_and_tell(install, f"127.0.0.1{self.path}")
            status, text = HTTPStatus.OK, words("signed-in-page")
        except RefusedError as error:
            status, text = HTTPStatus.BAD_REQUEST, words.refusal(error)
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(web_page("clipfaq", {words.language: f"<p>{text}</p>"}))

    def log_message(self, format: str, *args: object) -> None:
        """The address holds the code."""
