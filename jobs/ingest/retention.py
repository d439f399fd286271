"""YouTube's terms: what came from the API is refreshed or deleted within 30 days."""

import time

from faq_store import comments, conversation, notices
from faq_store.comments import Source
from faq_store.database import transaction
from jobs.ingest.clips import refresh_comments
from jobs.ingest.watching import erase_leftovers
from jobs.install import Install
from jobs.services.youtube.api import IDS_AT_ONCE, YouTube

_DAY = 86_400
REFRESH_AFTER, DELETE_AFTER, POSTS_KEPT = 25 * _DAY, 30 * _DAY, 14 * _DAY
_OVERDUE = "refresh overdue"
_DELETE_AT_ONCE = 500


def refresh_oldest(install: Install, youtube: YouTube) -> bool:
    """One call's worth; False when nothing is due."""
    due = comments.fetched_before(
        install.db, Source.YOUTUBE, time.time() - REFRESH_AFTER, IDS_AT_ONCE
    )
    if due:
        refresh_comments(install.db, youtube, due)
        notices.clear_problem(install.db, _OVERDUE)
    return bool(due)


def expire(install: Install) -> int:
    """Deletes only once refreshing has been tried in vain for days, so downtime costs nothing.

    Call it after an attempt to refresh. Answers, groups and imported files are never touched.
    """
    db, now = install.db, time.time()
    midnight = now - now % _DAY  # erasing leftovers is slow, so deletions fall due once a day
    cutoffs = {Source.X: midnight - POSTS_KEPT}
    if not comments.fetched_before(db, Source.YOUTUBE, now - REFRESH_AFTER, 1):
        notices.clear_problem(db, _OVERDUE)
    elif notices.note_problem(db, _OVERDUE) <= now - (DELETE_AFTER - REFRESH_AFTER):
        cutoffs[Source.YOUTUBE] = midnight + _DAY - DELETE_AFTER
    deleted = 0
    for source, cutoff in cutoffs.items():
        while expired := comments.fetched_before(db, source, cutoff, _DELETE_AT_ONCE):
            with transaction(db):
                comments.delete(db, [comment.id for comment in expired])
                conversation.tidy(db)
            deleted += len(expired)
    if deleted:
        erase_leftovers(install)
    return deleted
