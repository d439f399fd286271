"""Choosing what to watch, and letting it go."""

import time

from faq_store import collections, conversation, feeds, notices, questions, replies, vectors
from faq_store.collections import Collection, Kind
from faq_store.database import transaction
from faq_store.feeds import Feed, FeedKind
from faq_store.search import purge_index
from jobs import youtube_access
from jobs.errors import RefusedError, existing
from jobs.ingest.clips import store_videos
from jobs.install import Install
from jobs.services import x
from jobs.services.youtube.api import YouTube
from jobs.services.youtube.errors import Trouble, YouTubeError
from jobs.services.youtube.links import Target, target_in
from jobs.services.youtube.resources import Video

_SEARCH_RESULTS = 5


def watch(install: Install, target: Target) -> Feed:
    db, youtube = install.db, youtube_access.reader(install)
    if target.kind == "video":
        if not (videos := youtube.videos([target.key])):
            raise YouTubeError(Trouble.GONE)
        kind, key, title = FeedKind.CLIP, target.key, videos[0].title
        collections.edit(db, collections.ensure(db, Kind.CLIP, key), muted=False)
        store_videos(db, videos)
    elif target.kind == "playlist":
        kind, key, title = FeedKind.PLAYLIST, target.key, youtube.playlist_title(target.key)
    else:
        channel = youtube.channel(*target)
        kind, key, title = FeedKind.CHANNEL, channel.id, channel.title
    feeds.add(db, kind, key, title)
    return existing(feeds.by_key(db, kind, key))


def check_keyword(install: Install, keyword: str) -> None:
    if not install.settings.get("X_TOKEN"):
        raise RefusedError("x-no-token")
    if len(x.query_for(keyword)) > x.MOST_QUERY_CHARACTERS:
        raise RefusedError("x-query")


def watch_keyword(install: Install, keyword: str) -> Feed:
    check_keyword(install, keyword := " ".join(keyword.split()))
    with transaction(install.db):
        collections.ensure(install.db, Kind.STREAM, keyword)
        feeds.add(install.db, FeedKind.KEYWORD, keyword, keyword)
    return existing(feeds.by_key(install.db, FeedKind.KEYWORD, keyword))


def search(install: Install, words: str) -> list[Video]:
    return youtube_access.reader(install).search(words, _SEARCH_RESULTS)


def list_clips(install: Install, youtube: YouTube, feed: Feed) -> None:
    """Finds a playlist's or a channel's clips, and gives a feed to those that need their own."""
    if feed.kind == FeedKind.PLAYLIST:
        videos = youtube.videos(youtube.playlist_video_ids(feed.key))
    else:
        videos = youtube.videos(_uploads(install, youtube, feed.key))
    with transaction(install.db):
        if not feeds.get(install.db, feed.id):
            return
        store_videos(install.db, videos)
        for video in videos:
            if feed.kind == FeedKind.PLAYLIST or not video.listed:
                feeds.add(install.db, FeedKind.CLIP, video.id, video.title, feed.id)
        feeds.edit(install.db, feed.id, listed_at=time.time())


def unwatch(install: Install, feed_id: int) -> Feed:
    """Its comments, groups and answers stay."""
    feed = existing(feeds.get(install.db, feed_id))
    with transaction(install.db):
        feeds.remove(install.db, feed.kind, feed.key)
        notices.clear_problem(install.db, f"feed {feed.key}")
    return feed


def unwatch_named(install: Install, name: str) -> str:
    """By link, handle, keyword or title. Returns the title."""
    target = target_in(name)
    if (
        target
        and target.kind == "video"
        and (clip := collections.by_key(install.db, Kind.CLIP, target.key))
    ):
        return unwatch_clip(install, clip.id).title
    if target and target.kind.startswith("for"):
        name = youtube_access.reader(install).channel(*target).id
    elif target:
        name = target.key
    for feed in feeds.chosen(install.db):
        if name.casefold() in (feed.key.casefold(), feed.title.casefold()):
            return unwatch(install, feed.id).title
    raise RefusedError("not-watched")


def unwatch_clip(install: Install, collection_id: int) -> Collection:
    """Also where it came with a channel or a playlist."""
    clip = existing(collections.get(install.db, collection_id))
    with transaction(install.db):
        feeds.remove(
            install.db, FeedKind.KEYWORD if clip.kind == Kind.STREAM else FeedKind.CLIP, clip.key
        )
        collections.edit(install.db, clip.id, muted=True)
    return clip


def forget(install: Install, collection_id: int) -> None:
    """Erases a clip: its comments, groups and answers, and everything worked out from them."""
    db = install.db
    with transaction(db):
        clip = unwatch_clip(install, collection_id)
        replies.delete_unsent_on(db, clip.key)
        conversation.erase_cards_about(db, clip.id)
        collections.erase(db, clip.id)
        conversation.erase_copies(db, before=time.time() + 1)
        if clip.channel_id:  # an empty, muted row keeps a watched channel from bringing it back
            collections.edit(
                db,
                collections.ensure(db, Kind.CLIP, clip.key),
                muted=True,
                channel_id=clip.channel_id,
            )
    erase_leftovers(install)


def erase_leftovers(install: Install) -> None:
    """The vectors and search terms of comments that are gone."""
    from jobs.sorting.encoding import vector_key

    purge_index(install.db)
    model = install.encoder.name
    vectors.keep_only(install.db, {vector_key(model, text) for text in questions.texts(install.db)})


def _uploads(install: Install, youtube: YouTube, channel_id: str) -> list[str]:
    """Only the channel's own sign-in is shown its unlisted clips."""
    playlist = youtube.channel("id", channel_id).uploads
    account = youtube_access.account(install)
    own = (
        account
        and account.channel_id == channel_id
        and not notices.problem_since(install.db, Trouble.SIGN_IN)
    )
    try:
        return (youtube_access.signed_in(install) if own else youtube).playlist_video_ids(playlist)
    except YouTubeError as error:
        if error.trouble != Trouble.GONE:
            raise
        return []  # a channel with no uploads has no playlist yet
