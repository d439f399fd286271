"""YouTube addresses, read and written."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote, urlsplit

_VIDEO_ID = re.compile(r"[\w-]{11}", re.ASCII)
_ADDRESS = re.compile(
    r"(?<![\w./-])(?:https?://)?((?:[\w-]+\.)*(?:youtube(?:-nocookie)?\.com|youtu\.be)/\S*)", re.I
)


class Target(NamedTuple):
    kind: str
    """video, playlist, or how a channel is named: id, forHandle, forUsername."""
    key: str


def target_in(text: str) -> Target | None:
    """What a pasted link, shared message, or @handle points at."""
    if re.fullmatch(r"@[^\s@/]+", text := text.strip()):
        return Target("forHandle", text)
    if not (address := _ADDRESS.search(text)):
        return None
    url = urlsplit(f"https://{address[1].rstrip('.,)>')}")
    query = {name: values[0] for name, values in parse_qs(url.query).items()}
    first, second, *_ = [*unquote(url.path).strip("/").split("/"), ""]
    video = query.get("v", second if first in ("shorts", "live", "embed", "v") else "")
    if _VIDEO_ID.fullmatch(video := first if url.netloc.lower().endswith("youtu.be") else video):
        return Target("video", video)
    if "list" in query:
        return Target("playlist", query["list"])
    if first.startswith("@"):
        return Target("forHandle", first)
    # A /c/ name has no lookup of its own; most became the channel's handle.
    kind = {"channel": "id", "user": "forUsername", "c": "forHandle"}.get(first)
    return Target(kind, second) if kind and second else None


def comment_link(video_id: str, comment_id: str) -> str | None:
    """None for imported comments whose ids are not YouTube's."""
    if not (_VIDEO_ID.fullmatch(video_id) and len(comment_id) >= 20):
        return None
    return f"https://www.youtube.com/watch?v={video_id}&lc={quote(comment_id)}"
