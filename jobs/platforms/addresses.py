"""Videos' addresses, for files that hold them and pages that link to them. No request is made."""

import re

from faq_store.collections import Collection
from jobs.platforms.youtube.links import target_in

_TIKTOK = re.compile(r"tiktok\.com/(?:@[^/]*/)?(?:video|photo|v)/(\d+)")
_INSTAGRAM = re.compile(r"instagram\.com/(?:[\w.]+/)?(?:p|reels?|tv)/([\w-]+)")
_OTHER_VIDEO = re.compile(
    r"vimeo\.com/\d|fb\.watch/|facebook\.com/.*(?:videos/|reel/|watch)|v[mt]\.tiktok\.com/"
)
_YOUTUBE_ID = re.compile(r"[\w-]{11}", re.ASCII)
_A_NAME = re.compile(r"[A-Z]?[a-z]+(?:[-_]?[A-Z]?[a-z]{3,})*[-_]?\d*|[A-Z_-]+|[\d_-]+|[a-z_-]+")


def video_key(address: str) -> str | None:
    """The same for every address of one video."""
    if (target := target_in(address)) and target.kind == "video":
        return target.key
    if post := _INSTAGRAM.search(address):
        return f"https://www.instagram.com/p/{post[1]}"
    return video[1] if (video := _TIKTOK.search(address)) else None


def leads_to_a_video(address: str) -> bool:
    return bool(video_key(address) or _OTHER_VIDEO.search(address))


def clip_address(clip: Collection, seconds: int | None = None) -> str | None:
    """None if it is not known, or cannot start at `seconds`. A file may call a clip carrot-cake."""
    is_address = clip.key.startswith(("https://", "http://"))
    key = video_key(clip.key) or "" if is_address else clip.key
    if _YOUTUBE_ID.fullmatch(key) and (
        clip.platform == "youtube" or is_address or not _A_NAME.fullmatch(key)
    ):
        return f"https://www.youtube.com/watch?v={key}" + (f"&t={seconds}s" if seconds else "")
    return clip.key if is_address and seconds is None else None
