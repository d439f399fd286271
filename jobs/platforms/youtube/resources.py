"""The API's JSON as plain records."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from jobs.platforms.incoming import Incoming
from jobs.platforms.protocol import Clip, Thread

Json = dict[str, Any]


@dataclass(frozen=True)
class Channel:
    id: str
    title: str
    handle: str
    uploads: str


def published_threads(items: Iterable[Json]) -> list[Thread]:
    """The owner's sign-in is also shown what is held for review, when it asks by id."""
    return [
        parse_thread(item, plain=True)
        for item in items
        if item["snippet"]["topLevelComment"]["snippet"].get("moderationStatus", "published")
        == "published"
    ]


def parse_thread(item: Json, *, plain: bool = False) -> Thread:
    snippet = item["snippet"]
    video_id, owner = snippet.get("videoId"), snippet.get("channelId")
    common: Json = {"plain": plain, "clip": video_id, "owner": owner}
    top = parse_comment(
        snippet.get("topLevelComment", item), snippet.get("totalReplyCount", 0), **common
    )
    replies = [
        parse_comment(reply, **common) for reply in item.get("replies", {}).get("comments", [])
    ]
    return Thread(item["id"], video_id, top, replies, snippet.get("canReply", True))


def parse_comment(
    item: Json,
    reply_count: int = 0,
    *,
    plain: bool,
    clip: str | None = None,
    owner: str | None = None,
) -> Incoming:
    """`plain` says that the text was requested as plain text; a saved page may hold HTML."""
    snippet = item["snippet"]
    shown = snippet.get("textDisplay", "")
    if not plain:
        shown = html.unescape(
            re.sub(r"</?(?:a|b|i|s|del)\b[^<>]*>", "", re.sub(r"<br ?/?>", "\n", shown))
        )
    author_id = snippet.get("authorChannelId", {}).get("value")
    return Incoming(
        text=snippet.get("textOriginal") or shown,
        id=item["id"],
        clip=clip,
        parent=snippet.get("parentId"),
        author=snippet.get("authorDisplayName"),
        author_id=author_id,
        by_owner=bool(author_id) and author_id == owner,
        published_at=datetime.fromisoformat(snippet["publishedAt"]).timestamp(),
        reply_count=reply_count,
    )


def parse_video(item: Json) -> Clip:
    snippet = item["snippet"]
    listed = item.get("status", {}).get("privacyStatus", "public") == "public"
    return Clip(
        item["id"],
        snippet["title"],
        snippet["channelId"],
        snippet["channelTitle"],
        snippet.get("description", ""),
        listed,
        published_at=datetime.fromisoformat(at).timestamp()
        if (at := snippet.get("publishedAt"))
        else None,
        address=f"https://www.youtube.com/watch?v={item['id']}",
    )


def parse_search_result(item: Json) -> Clip:
    """Unlike videos.list, search escapes its titles."""
    snippet = item["snippet"]
    thumbnail = snippet.get("thumbnails", {}).get("medium", {}).get("url")
    title, channel = html.unescape(snippet["title"]), html.unescape(snippet["channelTitle"])
    return Clip(item["id"]["videoId"], title, snippet["channelId"], channel, thumbnail=thumbnail)


def parse_channel(item: Json) -> Channel:
    snippet = item["snippet"]
    uploads = item["contentDetails"]["relatedPlaylists"]["uploads"]
    return Channel(
        item["id"], snippet["title"], snippet.get("customUrl") or snippet["title"], uploads
    )
