"""The calls that clipfaq makes. Each is sent once: retrying is the caller's decision."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import httpx

from jobs.platforms.errors import Trouble
from jobs.platforms.incoming import Incoming
from jobs.platforms.protocol import Clip, Thread
from jobs.platforms.youtube import resources
from jobs.platforms.youtube.bookmarks import Bookmark
from jobs.platforms.youtube.errors import YouTubeError, error_in
from jobs.platforms.youtube.resources import Channel, Json

IDS_AT_ONCE = 50
WRITE_UNITS = 50
_MODERATION = "comments/setModerationStatus"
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
    on_trouble: Callable[[YouTubeError], None]
    access_token: Callable[[], str] | None = None
    """Used in place of the key. With both, the key takes over once the sign-in has ended."""

    def threads(
        self, scope: str, key: str, page_token: str | None
    ) -> tuple[list[Thread], str | None]:
        """A page, newest first. `scope` is videoId or allThreadsRelatedToChannelId."""
        query = {scope: key, "order": "time", "maxResults": 100, "pageToken": page_token}
        page = self._call("GET", "commentThreads", _THREADS | query)
        return resources.published_threads(page.get("items", [])), page.get("nextPageToken")

    def threads_by_id(self, ids: Sequence[str]) -> list[Thread]:
        return resources.published_threads(self._by_id("commentThreads", _THREADS, ids))

    def with_all_replies(self, thread: Thread, *, surely: bool = False) -> Thread:
        """With `surely`, a list that breaks off is an error."""
        if thread.is_whole:
            return thread
        query = _COMMENTS | {"parentId": thread.id, "maxResults": 100}
        items = list(self._pages("comments", query, surely=surely))
        if surely and thread.replies and not items:
            raise YouTubeError(Trouble.NO_ANSWER)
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
        items = self._pages("playlistItems", query)
        return list(dict.fromkeys(item["contentDetails"]["videoId"] for item in items))

    def search(self, words: str, count: int) -> list[Clip]:
        query = {"part": "snippet", "type": "video", "q": words, "maxResults": 2 * count}
        items = self._call("GET", "search", query).get("items", [])
        # Channels turn up even though only videos are asked for.
        videos = [item for item in items if "videoId" in item["id"]]
        return list(map(resources.parse_search_result, videos[:count]))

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

    def set_moderation_status(self, ids: Sequence[str], status: str, *, ban: bool) -> None:
        query = {"id": ",".join(ids), "moderationStatus": status, "banAuthor": ban or None}
        self._call("POST", _MODERATION, query)

    def _by_id(self, resource: str, query: Json, ids: Sequence[str]) -> Iterator[Json]:
        for start in range(0, len(ids), IDS_AT_ONCE):
            yield from self._pages(
                resource, query | {"id": ",".join(ids[start : start + IDS_AT_ONCE])}
            )

    def _pages(self, resource: str, query: Json, *, surely: bool = False) -> Iterator[Json]:
        place: Bookmark | None = Bookmark()
        while place:
            page = self._call("GET", resource, query | {"pageToken": place.token})
            yield from page.get("items", [])
            place = place.after(page.get("nextPageToken"), empty=not page.get("items"))
        if surely and page.get("nextPageToken"):
            raise YouTubeError(Trouble.NO_ANSWER)

    def _call(self, method: str, resource: str, query: Json, body: Json | None = None) -> Json:
        try:
            return self._send(method, resource, query, body)
        except YouTubeError as error:
            self.on_trouble(error)
            if error.trouble == Trouble.SIGN_IN and self.access_token and self.key:
                return replace(self, access_token=None)._call(method, resource, query, body)
            raise

    def _send(self, method: str, resource: str, query: Json, body: Json | None) -> Json:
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
                has_no_body = method == "DELETE" or resource == _MODERATION
                answer: Json = {} if has_no_body else response.json()
                return answer
        except (httpx.ConnectError, httpx.ConnectTimeout):
            raise YouTubeError(Trouble.UNREACHABLE) from None
        except (httpx.HTTPError, ValueError):
            raise YouTubeError(Trouble.NO_ANSWER) from None
        raise error_in(response)


def _first(page: Json) -> Json:
    if not page.get("items"):
        raise YouTubeError(Trouble.GONE)
    item: Json = page["items"][0]
    return item
