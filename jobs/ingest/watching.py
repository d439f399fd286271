"""Choosing what to watch."""

from faq_store import collections, feeds, notices
from faq_store.collections import Collection, Kind
from faq_store.database import Database, transaction
from faq_store.feeds import Feed, FeedKind
from jobs.errors import RefusedError, existing
from jobs.ingest.clips import store_clips
from jobs.install import Install
from jobs.platforms.protocol import Clip, ClipPlatform, Platform, Watchable
from jobs.platforms.registry import clip_platform, clip_platforms, platforms, recognising

_SEARCH_RESULTS = 5


def watch(install: Install, link: str) -> Feed:
    if not (platform := recognising(install, link)):
        raise RefusedError("not-a-link")
    return _start(install.db, platform, platform.look_up(link))


def watch_clip(install: Install, platform_name: str, key: str) -> Feed:
    platform = existing(clip_platform(install, platform_name))
    clip = existing(next(iter(platform.clips([key])), None))
    return _start(install.db, platform, Watchable(FeedKind.CLIP, key, clip.title, clip))


def watch_own_channel(install: Install, platform_name: str) -> Feed:
    platform = existing(clip_platform(install, platform_name))
    account = existing(platform.account())
    own = Watchable(FeedKind.CHANNEL, account.channel_id, account.name)
    return _start(install.db, platform, own)


def check_keyword(install: Install, keyword: str) -> None:
    keyword_platform(install).look_up(keyword)


def watch_keyword(install: Install, keyword: str) -> Feed:
    platform = keyword_platform(install)
    return _start(install.db, platform, platform.look_up(keyword))


def search(install: Install, words: str) -> list[tuple[str, Clip]]:
    """Each with its platform's name. With none set up, the first says what it lacks."""
    every = clip_platforms(install)
    return [
        (platform.traits.name, clip)
        for platform in [found for found in every if found.can_read()] or every[:1]
        for clip in platform.search(words, _SEARCH_RESULTS)
    ]


def list_clips(db: Database, platform: ClipPlatform, feed: Feed) -> None:
    """Finds a playlist's or a channel's clips, and gives a feed to those that need their own."""
    clips = platform.clips_of(feed)
    with transaction(db):
        if not feeds.get(db, feed.id):
            return
        store_clips(db, feed.platform, clips)
        for clip in clips:
            stored = collections.by_key(db, Kind.CLIP, clip.key, feed.platform)
            if (feed.kind == FeedKind.PLAYLIST or not clip.listed) and stored and not stored.muted:
                feeds.add(db, feed.platform, FeedKind.CLIP, clip.key, clip.title, feed.id)
        feeds.mark_listed(db, feed.id)


def unwatch(install: Install, feed_id: int) -> Feed:
    """Its comments, groups and answers stay."""
    feed = existing(feeds.get(install.db, feed_id))
    with transaction(install.db):
        feeds.remove(install.db, feed.id)
        notices.clear_problem(install.db, feed.problem_key)
    return feed


def unwatch_named(install: Install, name: str) -> str:
    """By link, handle, keyword or title. Returns the title."""
    if platform := recognising(install, name):
        name = platform.key_in(name)
        if clip := collections.by_key(install.db, Kind.CLIP, name, platform.traits.name):
            return unwatch_clip(install, clip.id).title
    for feed in feeds.chosen(install.db):
        if name.casefold() in (feed.key.casefold(), feed.title.casefold()):
            return unwatch(install, feed.id).title
    raise RefusedError("not-watched")


def unwatch_clip(install: Install, collection_id: int) -> Collection:
    """Also where it came with a channel or a playlist."""
    clip = existing(collections.get(install.db, collection_id))
    with transaction(install.db):
        if feed := feeds.of_collection(install.db, clip):
            unwatch(install, feed.id)
        collections.set_muted(install.db, clip.id, muted=True)
    return clip


def keyword_platform(install: Install) -> Platform:
    return next(found for found in platforms(install) if FeedKind.KEYWORD in found.traits.feeds)


def _start(db: Database, platform: Platform, found: Watchable) -> Feed:
    name = platform.traits.name
    with transaction(db):
        if kind := {FeedKind.CLIP: Kind.CLIP, FeedKind.KEYWORD: Kind.STREAM}.get(found.kind):
            collections.set_muted(db, collections.ensure_on(db, name, kind, found.key), muted=False)
        store_clips(db, name, filter(None, [found.clip]))
        feeds.add(db, name, found.kind, found.key, found.title)
        return existing(feeds.by_key(db, name, found.kind, found.key))
