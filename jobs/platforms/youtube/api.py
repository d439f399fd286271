"""The calls that clipfaq makes. Each is sent once: retrying is the caller's decision."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import httpx

from jobs.platforms.errors import Trouble
from jobs.platforms.incoming import Incoming
from jobs.platforms.protocol import Clip, Thread
from jobs.platforms.youtube import resources
from jobs.platforms.youtube.errors import YouTubeError, trouble_in
from jobs.platforms.youtube.resources import Channel, Json

IDS_AT_ONCE = 50
WRITE_UNITS = 50
_MOST_PAGES = 500
_THREADS = {"part": "snippet,replies", "textFormat": "plainText"}
_COMMENTS = {"part": "snippet", "textFormat": "plainText"}


@cache
def http() -> httpx.Client:
    return httpx.Client(timeout=30)


@dataclass(frozen=True)
class YouTube:
    url: str
    key: str
    spend: Callable[[int], None]
    """Told each call's quota units before it is made; may refuse by raising."""
    on_trouble: Callable[[Trouble], None]
    access_token: Callable[[], str] | None = None

    def threads(
        self, scope: str, key: str, page_token: str | None
    ) -> tuple[list[Thread], str | None]:
        """A page, newest first. `scope` is videoId or allThreadsRelatedToChannelId."""
        query = {scope: key, "order": "time", "maxResults": 100, "pageToken": page_token}
        page = self._call("GET", "commentThreads", _THREADS | query)
        found = [resources.parse_thread(item, plain=True) for item in page.get("items", [])]
        return found, page.get("nextPageToken")

    def threads_by_id(self, ids: Sequence[str]) -> list[Thread]:
        items = self._by_id("commentThreads", _THREADS, ids)
        return [resources.parse_thread(item, plain=True) for item in items]

    def with_all_replies(self, thread: Thread) -> Thread:
        if thread.is_whole:
            return thread
        items = self._pages("comments", _COMMENTS | {"parentId": thread.id, "maxResults": 100})
        found = [*thread.replies, *(resources.parse_comment(item, plain=True) for item in items)]
        return replace(thread, replies=list({reply.id: reply for reply in found}.values()))

    def comments_by_id(self, ids: Sequence[str]) -> list[Incoming]:
        return [
            resources.parse_comment(item, plain=True)
            for item in self._by_id("comments", _COMMENTS, ids)
        ]

    def videos(self, ids: Sequence[str]) -> list[Clip]:
        return list(
            map(resources.parse_video, self._by_id("videos", {"part": "snippet,status"}, ids))
        )

    def channel(self, named_by: str, name: str) -> Channel:
        page = self._call("GET", "channels", {"part": "snippet,contentDetails", named_by: name})
        return resources.parse_channel(_first(page))

    def playlist_title(self, playlist_id: str) -> str:
        page = self._call("GET", "playlists", {"part": "snippet", "id": playlist_id})
        return str(_first(page)["snippet"]["title"])

    def playlist_video_ids(self, playlist_id: str) -> list[str]:
        query = {"part": "contentDetails", "playlistId": playlist_id, "maxResults": IDS_AT_ONCE}
        return [item["contentDetails"]["videoId"] for item in self._pages("playlistItems", query)]

    def search(self, words: str, count: int) -> list[Clip]:
        query = {"part": "snippet", "type": "video", "q": words, "maxResults": count}
        return list(
            map(resources.parse_search_result, self._call("GET", "search", query).get("items", []))
        )

    def post_reply(self, thread_id: str, text: str) -> str:
        body = {"snippet": {"parentId": thread_id, "textOriginal": text}}
        return str(self._call("POST", "comments", {"part": "snippet"}, body)["id"])

    def update_reply(self, reply_id: str, text: str) -> None:
        self._call(
            "PUT",
            "comments",
            {"part": "snippet"},
            {"id": reply_id, "snippet": {"textOriginal": text}},
        )

    def delete_reply(self, reply_id: str) -> None:
        self._call("DELETE", "comments", {"id": reply_id})

    def _by_id(self, resource: str, query: Json, ids: Sequence[str]) -> Iterator[Json]:
        for start in range(0, len(ids), IDS_AT_ONCE):
            yield from self._pages(
                resource, query | {"id": ",".join(ids[start : start + IDS_AT_ONCE])}
            )

    def _pages(self, resource: str, query: Json) -> Iterator[Json]:
        token = None
        for _ in range(_MOST_PAGES):
            page = self._call("GET", resource, query | {"pageToken": token})
            yield from page.get("items", [])
            if not (token := page.get("nextPageToken")):
                return
        raise YouTubeError(Trouble.NO_ANSWER)

    def _call(
        self, method: str, resource: str, query: dict[str, Any], body: Json | None = None
    ) -> Json:
        query = {name: value for name, value in query.items() if value is not None}
        headers = {}
        if self.access_token:
            headers["Authorization"] = f"Bearer {self.access_token()}"
        else:
            query["key"] = self.key
        self.spend(1 if method == "GET" else WRITE_UNITS)
        try:
            response = http().request(
                method, f"{self.url}/{resource}", params=query, json=body, headers=headers
            )
            if response.is_success:
                answer: Json = {} if method == "DELETE" else response.json()
                return answer
            trouble = trouble_in(response)
        except (httpx.ConnectError, httpx.ConnectTimeout):
            trouble = Trouble.UNREACHABLE
        except (httpx.HTTPError, ValueError):
            trouble = Trouble.NO_ANSWER
        self.on_trouble(trouble)
        raise YouTubeError(trouble)


def _first(page: Json) -> Json:
    if not page.get("items"):
        raise YouTubeError(Trouble.GONE)
    item: Json = page["items"][0]
    return item
