"""Erasing a clip, and what comments leave behind."""

import time

from faq_store import (
    actions,
    collections,
    conversation,
    erasing,
    feeds,
    links,
    notices,
    questions,
    vectors,
)
from faq_store.collections import Kind
from faq_store.database import empty_the_log, transaction
from faq_store.search import purge_index
from jobs.ingest.watching import unwatch_clip
from jobs.install import Install


def forget(install: Install, collection_id: int) -> None:
    """Erases a clip: its comments, groups and answers, and everything worked out from them.

    The answers of a linked clip stay with the others.
    """
    db = install.db
    with transaction(db):
        clip = unwatch_clip(install, collection_id)
        actions.erase_on(db, clip)
        notices.erase_about(db, clip)
        conversation.erase_cards_about(db, clip.id)
        if twins := [twin for twin in links.family(db, clip.id) if twin.id != clip.id]:
            erasing.erase_comments(db, erasing.on_clip(db, clip.id))
            links.hand_over(db, clip.id, twins[0].id)
            links.leave(db, clip)
        collections.erase(db, clip.id)
        conversation.erase_copies(db, before=time.time() + 1)
        # An empty, muted row keeps a watched channel or playlist from bringing it back.
        if feeds.with_clips(db, clip.platform):
            kept = collections.ensure_on(db, clip.platform, Kind.CLIP, clip.key)
            collections.set_muted(db, kept, muted=True)
    erase_leftovers(install)


def erase_leftovers(install: Install) -> None:
    """The vectors and search terms of comments that are gone."""
    from jobs.sorting.encoding import vector_key

    purge_index(install.db)
    model = install.encoder.name
    vectors.keep_only(install.db, {vector_key(model, text) for text in questions.texts(install.db)})
    empty_the_log(install.db)
