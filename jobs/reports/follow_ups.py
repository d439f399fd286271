"""Tells the owner when a viewer comes back on a reply of theirs."""

import time
from datetime import datetime
from zoneinfo import ZoneInfo

from faq_store import notices, preferences, threads
from faq_store.comments import Comment
from faq_store.database import Database, transaction
from jobs.curation.threads import same_author, surroundings
from jobs.ingest.threads import without_mention
from jobs.reports.digest import is_quiet
from nlp.cautions import is_mere_thanks
from nlp.flags import Flag
from nlp.labels import asks_something

_FRESH_SECONDS = 3 * 86_400


def tell_of_follow_ups(db: Database) -> None:
    """The latest in each thread; its card shows the others."""
    after, up_to = threads.FOLLOW_UPS_TOLD_UP_TO.get(db), threads.sorted_up_to(db)
    hour = datetime.now(ZoneInfo(preferences.TIME_ZONE.get(db))).hour
    if up_to <= after or is_quiet(hour, *preferences.QUIET_HOURS.get(db)):
        return
    found = threads.follow_ups(db, after, up_to, time.time() - _FRESH_SECONDS)
    latest = {(c.collection_id, c.parent): c for c in found if _is_for_the_owner(db, c)}
    with transaction(db):
        threads.FOLLOW_UPS_TOLD_UP_TO.set(db, up_to)
        for comment in latest.values():
            notices.tell_owners(db, "follow_up", comment_id=comment.id)


def _is_for_the_owner(db: Database, comment: Comment) -> bool:
    """Thanks need no reading, nor does talk among other viewers. Harm is raised by itself."""
    if {Flag.SPAM, Flag.HARM} & set(comment.flags.split()):
        return False
    before = surroundings(db, comment).before
    last = max(place for place, said in enumerate(before) if said.by_owner)
    names_owner = without_mention(comment.text, before[last].author) != comment.text
    was_answered = any(same_author(comment, said) for said in before[:last])
    if asks_something(comment.label):
        return names_owner or was_answered or last == len(before) - 1
    return (names_owner or was_answered) and not is_mere_thanks(comment.text)
