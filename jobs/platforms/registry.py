"""The platforms that there are, and how to find the one for a name, a link or a clip."""

from faq_store.collections import Collection
from jobs.errors import existing
from jobs.install import Install
from jobs.platforms.meta.platform import FacebookPlatform, InstagramPlatform
from jobs.platforms.protocol import ClipPlatform, Platform, with_clips
from jobs.platforms.x.platform import XPlatform
from jobs.platforms.youtube.platform import YouTubePlatform

_KINDS = (YouTubePlatform, FacebookPlatform, InstagramPlatform, XPlatform)
TRAITS = {kind.traits.name: kind.traits for kind in _KINDS}


def platforms(install: Install) -> list[Platform]:
    return [kind(install) for kind in _KINDS]


def clip_platforms(install: Install) -> list[ClipPlatform]:
    return list(filter(None, map(with_clips, platforms(install))))


def clip_platform(install: Install, name: str) -> ClipPlatform | None:
    """None also for the sources that are no platform: files, and the bot's own viewers."""
    return next((found for found in clip_platforms(install) if found.traits.name == name), None)


def platform_named(install: Install, name: str) -> Platform:
    return existing(next((p for p in platforms(install) if p.traits.name == name), None))


def recognising(install: Install, text: str) -> Platform | None:
    return next((found for found in platforms(install) if found.recognises(text)), None)


def comment_link(install: Install, clip: Collection, comment_id: str) -> str | None:
    links = (
        found.link(clip, comment_id)
        for found in platforms(install)
        if clip.platform in ("", found.traits.name)
    )
    return next(filter(None, links), None)
