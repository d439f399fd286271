"""Stores what a platform says about clips and their threads."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from faq_store import collections, comments
from faq_store.collections import Collection, Kind
from faq_store.comments import Comment
from faq_store.database import Database, transaction
from jobs.ingest.storing import let_go, store
from jobs.platforms.incoming import Incoming
from jobs.platforms.protocol import Clip, ClipPlatform, Thread

IDS_AT_ONCE = 50


def store_clips(db: Database, platform: str, clips: Iterable[Clip]) -> None:
    with transaction(db):
        for clip in clips:
            known = collections.by_key(db, Kind.CLIP, clip.key, platform)
            if known and known.muted:
                continue
            clip_id = collections.ensure_on(db, platform, Kind.CLIP, clip.key)
            collections.identify(
                db, clip_id, clip.title, clip.channel_id, clip.channel_title, listed=clip.listed
            )
            collections.locate(db, clip_id, clip.published_at, clip.address)
            collections.describe(db, clip_id, clip.description)


def store_threads(
    db: Database,
    platform: ClipPlatform,
    threads: Sequence[Thread],
    with_them: Callable[[], object] = lambda: None,
    *,
    history: bool = False,
) -> int:
    """Returns how many comments were new. `with_them` runs in the same transaction."""
    name, by_clip = platform.traits.name, defaultdict(list)
    for thread in threads:
        if thread.clip:
            by_clip[thread.clip].append(thread)
    if unknown := [key for key in by_clip if not collections.by_key(db, Kind.CLIP, key, name)]:
        store_clips(db, name, platform.clips(unknown))
    batches = []
    for key, found in by_clip.items():
        clip = collections.by_key(db, Kind.CLIP, key, name)
        if clip and not clip.muted:
            tops = comments.by_source_ids(db, clip.id, [thread.id for thread in found])
            counts = {top.source_id: top.reply_count for top in tops}
            whole = [
                t if t.is_whole or counts.get(t.id) == t.top.reply_count else platform.whole(t)
                for t in found
            ]
            batches.append((clip, whole))
    with transaction(db):
        new = sum(
            store(db, clip.id, name, _comments(clip, whole), history=history)["new"]
            for clip, whole in batches
            if collections.get(db, clip.id)
        )
        with_them()
    return new


def refresh_comments(db: Database, platform: ClipPlatform, batch: Sequence[Comment]) -> None:
    """Asks for them by id: edits are taken in, and those that it no longer shows leave."""
    found = {comment.id: comment for comment in platform.comments([c.source_id for c in batch])}
    with transaction(db):
        missing = [c for c in batch if c.source_id not in found and not c.imported]
        let_go(db, missing, may_return=True)
        for comment in comments.several(db, [comment.id for comment in batch]):
            if comment.source_id in found:
                store(db, comment.collection_id, platform.traits.name, [found[comment.source_id]])
            else:
                comments.keep_as_imported(db, comment.id)


def _comments(clip: Collection, threads: Sequence[Thread]) -> list[Incoming]:
    return [
        replace(comment, by_owner=bool(clip.channel_id) and comment.author_id == clip.channel_id)
        for thread in threads
        for comment in (thread.top, *thread.replies)
    ]
