"""Calls to the Graph API. Each is sent once: retrying is the caller's decision."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import quote

import httpx

from jobs.install import Install
from jobs.platforms.errors import Trouble
from jobs.platforms.meta.errors import MetaError, meaning_of
from jobs.platforms.meta.usage import Meter

Json = dict[str, Any]
VERSION = "/v27.0"
_MOST_PAGES = 500


@cache
def http() -> httpx.Client:
    return httpx.Client(timeout=30)


@dataclass(frozen=True)
class Graph:
    install: Install
    name: str
    token: str

    def get(self, node: str, edge: str = "", /, **query: str | int | None) -> Json:
        return self.send("GET", _path(node, edge), query)

    def post(self, node: str, edge: str = "", /, **form: str) -> Json:
        return self.send("POST", _path(node, edge), {}, form)

    def delete(self, node: str) -> Json:
        return self.send("DELETE", _path(node), {})

    def page(
        self, node: str, edge: str, after: str | None, /, **query: str | int
    ) -> tuple[list[Json], str | None]:
        """With the cursor to go on from. A page can be empty and not the last."""
        found = self.get(node, edge, **query, after=after)
        paging = found.get("paging", {})
        # The address in `next` holds the token and could name any host, so it is never followed.
        cursor = paging.get("cursors", {}).get("after") if "next" in paging else None
        if not isinstance(found.get("data"), list) or (
            "next" in paging and cursor in (None, after)
        ):
            raise MetaError(self.name, Trouble.NO_ANSWER)
        return found["data"], cursor

    def every(self, node: str, edge: str, /, **query: str | int) -> Iterator[Json]:
        after = None
        for _ in range(_MOST_PAGES):
            items, after = self.page(node, edge, after, **query)
            yield from items
            if not after:
                return
        raise MetaError(self.name, Trouble.NO_ANSWER)

    def send(self, method: str, path: str, query: Json, form: Json | None = None) -> Json:
        meter = Meter(self.install, self.name)
        meter.admit(self.token, writes=method != "GET")
        url = self.install.settings.server(f"{self.name.upper()}_URL", VERSION)
        query = {name: value for name, value in query.items() if value is not None}
        try:
            response = http().request(
                method,
                url.removesuffix(VERSION) + path,
                params=query | {"access_token": self.token},
                data=form,
            )
            answer = response.json()
        except (httpx.ConnectError, httpx.ConnectTimeout):
            raise MetaError(self.name, Trouble.UNREACHABLE) from None
        except (httpx.HTTPError, ValueError):
            raise MetaError(self.name, Trouble.NO_ANSWER) from None
        error = self._error_in(answer, is_success=response.is_success)
        meter.note(self.token, response.headers, error)
        if error:
            raise error
        return dict(answer)

    def _error_in(self, answer: object, *, is_success: bool) -> MetaError | None:
        if isinstance(answer, dict) and isinstance(answer.get("error"), dict):
            return MetaError(self.name, *meaning_of(answer["error"]))
        if is_success and isinstance(answer, dict) and answer.get("success", True):
            return None
        return MetaError(self.name, Trouble.NO_ANSWER)  # not Meta's own voice: a proxy, perhaps


def _path(node: str, edge: str = "") -> str:
    return f"{VERSION}/{quote(node, safe='')}" + (f"/{edge}" if edge else "")
