"""Erasing what a platform gave, or one viewer wrote, when its terms or the viewer ask for that."""

import shutil
import time

from faq_store import (
    actions,
    collections,
    comments,
    conversation,
    erasing,
    feeds,
    links,
    model_versions,
    notices,
)
from faq_store.database import transaction
from jobs.errors import existing
from jobs.ingest.forgetting import erase_leftovers
from jobs.install import Install
from jobs.sorting.sorter import resort_everything


def comments_from(install: Install, platform: str) -> int:
    return sum(clip.comments for clip in collections.on_platform(install.db, platform))


def erase_platform(install: Install, platform: str) -> None:
    """Call it once signed out. Answers stay on their clips, and hold again after a new sign-in."""
    db, taught, unlearnt = install.db, False, []
    with install.lock("puller"), install.lock("poster"), transaction(db):
        for feed in (feed for feed in feeds.chosen(db) if feed.platform == platform):
            feeds.remove(db, feed.id)
        clips = collections.on_platform(db, platform)
        for clip in clips:
            actions.erase_on(db, clip)
            notices.erase_about(db, clip)
            taught |= erasing.erase_comments(db, erasing.on_clip(db, clip.id))
        for clip in clips:
            erasing.strip_clip(db, clip.id)
            if not (clip.muted or clip.public_token or erasing.has_groups(db, clip.id)):
                links.leave(db, clip)
                collections.erase(db, clip.id)
        conversation.erase_copies(db, before=time.time() + 1)
        if taught and (unlearnt := model_versions.every(db)):
            model_versions.discard_all(db)
            resort_everything(db)
    for version in unlearnt:
        shutil.rmtree(install.version_folder(version.folder), ignore_errors=True)
    erase_leftovers(install)


def erase_viewer(install: Install, comment_id: int) -> None:
    """All that its author wrote on that platform, now and later; with no author, just itself."""
    db = install.db
    with install.lock("poster"), transaction(db):
        comment = existing(comments.get(db, comment_id))
        erasing.keep_out(db, comment.source, comment.author_id or comment.source_id)
        erasing.erase_comments(db, erasing.by_author_of(db, comment))
        conversation.erase_copies(db, before=time.time() + 1)
    erase_leftovers(install)
