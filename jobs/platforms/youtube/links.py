"""YouTube addresses, read and written."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, quote, unquote, urlsplit

_VIDEO_ID = re.compile(r"[\w-]{11}", re.ASCII)
# ASCII, because Thai is written without spaces and Korean particles follow a link directly.
_ADDRESS = re.compile(
    r"(?<![\w./-])(?:https?://)?((?:[\w-]+\.)*(?:youtube(?:-nocookie)?\.com|youtu\.be)/(?u:\S*))",
    re.IGNORECASE | re.ASCII,
)
_ADDRESS_CHARACTERS = re.compile(r"[\w%./?=&@#:+~-]*", re.ASCII)
_BEFORE_A_VIDEO = ("shorts", "live", "embed", "v", "video")
_OWN_PAGES = re.compile(
    r"|about|account|c|channel|clip|embed|feed|gaming|hashtag|live|playlist|post|premium|redirect"
    r"|results|shorts|signin|upload|user|v|video|watch"
)


class Target(NamedTuple):
    kind: str
    """video, playlist, or how a channel is named: id, forHandle, forUsername."""
    key: str


def target_in(text: str) -> Target | None:
    return next(iter(targets_in(text)), None)


def targets_in(text: str) -> list[Target]:
    """What a pasted link, shared message, or @handle may point at, the likeliest first."""
    if re.fullmatch(r"@[^\s@/]+", text := text.strip()):
        return [Target("forHandle", text)]
    if not (address := _ADDRESS.search(text)):
        return []
    bare = _ADDRESS_CHARACTERS.match(address[1])
    plain = _targets(bare[0] if bare else "")
    if plain and not plain[0].kind.startswith("for"):
        return plain
    # Only a channel's name can be in any script, so only there is the link's end in doubt.
    return list(dict.fromkeys([*_targets(address[1]), *plain]))


def _targets(address: str) -> list[Target]:
    url = urlsplit("https://" + address.rstrip(".,:;!?)]>\"'”’"))
    query = {name: values[0] for name, values in parse_qs(url.query).items()}
    first, second, *_ = [*unquote(url.path).strip("/").split("/"), ""]
    host = url.netloc.lower()
    video = query.get("v", second if first in _BEFORE_A_VIDEO else "")
    if _VIDEO_ID.fullmatch(video := first if host.endswith("youtu.be") else video):
        return [Target("video", video)]
    if playlist := query.get("list", second if first == "playlist" else ""):
        return [Target("playlist", playlist)]
    if first.startswith("@"):
        return [Target("forHandle", first)] if first != "@" else []
    if second and (kind := {"channel": "id", "user": "forUsername"}.get(first)):
        return [Target(kind, second)]
    # /c/Name and /Name have no lookup of their own; most became the channel's handle.
    is_name = re.fullmatch(r"((www|m)\.)?youtube\.com", host) and not _OWN_PAGES.fullmatch(first)
    name = second if first == "c" else first if is_name else ""
    return [Target("forHandle", name), Target("forUsername", name)] if name else []


def comment_link(video_id: str, comment_id: str) -> str | None:
    """None for imported comments whose ids are not YouTube's."""
    if not (_VIDEO_ID.fullmatch(video_id) and len(comment_id) >= 20):
        return None
    return f"https://www.youtube.com/watch?v={video_id}&lc={quote(comment_id)}"
