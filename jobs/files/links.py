"""One key for a clip, however its address is written."""

import re
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode, urlsplit

from jobs.platforms.addresses import leads_to_a_video, video_key

ALL_CLIPS = "*"
_ALL_CLIPS = re.compile("all (clips|videos)|ทุก(คลิป|วิดีโอ)|(모든|전체) ?(영상|동영상|클립)", re.I)
_ADDRESS = re.compile(
    r"(?:https?://[\w.-]+(?::\d+)?|(?:[a-z\d-]+\.)+(?:com|be|watch)(?=/))(?:[/?#]\S*)?", re.I
)
_NOT_PART_OF_IT = re.compile("utm_.*|si|t|igsh(id)?|fbclid|mibextid|ref|share|(reply_)?comment_id")


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def is_video_address(text: str) -> bool:
    return is_address(text) and leads_to_a_video(text)


@lru_cache(4096)
def clip_key(written: str) -> str:
    """A video's id, any other address less what was added in sharing it, or a name as it is."""
    if not is_address(written):
        return ALL_CLIPS if _ALL_CLIPS.fullmatch(written) else written
    if video := video_key(written):
        return video
    parts = urlsplit(written if "://" in written else f"https://{written}")
    query = [pair for pair in parse_qsl(parts.query) if not _NOT_PART_OF_IT.fullmatch(pair[0])]
    return parts._replace(path=parts.path.rstrip("/"), query=urlencode(query), fragment="").geturl()
