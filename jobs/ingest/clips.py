"""Stores what YouTube says about clips and their threads."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from faq_store import collections, comments
from faq_store.collections import Collection, Kind
from faq_store.comments import Comment, Source
from faq_store.database import Database, transaction
from jobs.ingest.storing import store
from jobs.services.incoming import Incoming
from jobs.services.youtube.api import YouTube
from jobs.services.youtube.errors import Trouble, YouTubeError
from jobs.services.youtube.resources import Thread, Video


def store_videos(db: Database, videos: Iterable[Video]) -> None:
    with transaction(db):
        for video in videos:
            known = collections.by_key(db, Kind.CLIP, video.id)
            if known and known.muted:
                continue
            collections.edit(
                db,
                collections.ensure(db, Kind.CLIP, video.id),
                title=video.title,
                channel_id=video.channel_id,
                channel_title=video.channel_title,
                listed=video.listed,
                swept_at=known.swept_at if known and known.channel_id else time.time(),
            )


def store_threads(
    db: Database,
    youtube: YouTube,
    threads: Sequence[Thread],
    with_them: Callable[[], object] = lambda: None,
    *,
    every_reply: bool = False,
    history: bool = False,
) -> int:
    """Returns how many comments were new. `with_them` runs in the same transaction."""
    by_clip = defaultdict(list)
    for thread in threads:
        by_clip[thread.video_id or ""].append(thread)
    by_clip.pop("", None)
    unknown = [
        key
        for key in by_clip
        if not (c := collections.by_key(db, Kind.CLIP, key)) or not c.channel_id
    ]
    store_videos(db, youtube.videos(unknown))
    batches = []
    for key, found in by_clip.items():
        clip = collections.by_key(db, Kind.CLIP, key)
        if clip and clip.channel_id and not clip.muted:
            tops = comments.by_source_ids(db, clip.id, [thread.id for thread in found])
            counts = {} if every_reply else {top.source_id: top.reply_count for top in tops}
            whole = [
                t if counts.get(t.id) == t.top.reply_count else _completed(youtube, t)
                for t in found
            ]
            batches.append((clip, whole))
    with transaction(db):
        new = sum(
            store(db, clip.id, Source.YOUTUBE, _comments(clip, whole), history=history)["new"]
            for clip, whole in batches
            if collections.get(db, clip.id)
        )
        with_them()
    return new


def refresh_comments(db: Database, youtube: YouTube, batch: Sequence[Comment]) -> None:
    """Asks for them by id: edits are taken in, and those that YouTube no longer has leave."""
    found = {
        comment.id: comment for comment in youtube.comments_by_id([c.source_id for c in batch])
    }
    with transaction(db):
        comments.delete(
            db,
            [
                comment.id
                for comment in batch
                if comment.source_id not in found and not comment.imported
            ],
        )
        for comment in comments.several(db, [comment.id for comment in batch]):
            if comment.source_id in found:
                store(db, comment.collection_id, Source.YOUTUBE, [found[comment.source_id]])
            else:
                comments.edit(db, comment.id, source=Source.FILE)


def _completed(youtube: YouTube, thread: Thread) -> Thread:
    try:
        return youtube.with_all_replies(thread)
    except YouTubeError as error:
        if error.trouble != Trouble.GONE:
            raise
        return thread  # deleted a moment ago


def _comments(clip: Collection, threads: Sequence[Thread]) -> list[Incoming]:
    return [
        replace(comment, by_owner=comment.author_id == clip.channel_id)
        for thread in threads
        for comment in (thread.top, *thread.replies)
    ]
