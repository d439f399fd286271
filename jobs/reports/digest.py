"""When the owner hears about new questions: in batches, at their pace, never for nothing."""

import time
from datetime import datetime
from zoneinfo import ZoneInfo

from faq_store import (
    actions,
    comments,
    concerns,
    feeds,
    groups,
    notices,
    preferences,
    progress,
    proposals,
    questions,
    stats,
)
from faq_store.concerns import Concern
from faq_store.database import Database, transaction
from faq_store.feeds import Feed, FeedKind
from nlp import thresholds

_LISTED = 5
_RISING_FROM = 3


def is_quiet(hour: int, start: int, end: int) -> bool:
    return (hour - start) % 24 < (end - start) % 24


def announce_finished_backfills(db: Database) -> None:
    """One summary for each watched thing, once its history is read and sorted."""
    for feed in feeds.chosen(db):
        if feed.announced:
            continue
        clips = feeds.clips_of(db, feed)
        counts = {"feed_id": feed.id, "comments": sum(clip.comments for clip in clips)}
        with transaction(db):
            if _is_read(db, feed) and not (comments.pending(db, 1) or questions.ungrouped(db, 1)):
                asked, grouped = stats.questions_and_groups(db, [clip.id for clip in clips])
                feeds.mark_announced(db, feed.id)
                notices.tell_owners(
                    db, "summary", **counts, clips=len(clips), questions=asked, groups=grouped
                )
                if not progress.has_an_answer(db) and notices.claim_first_time(db, "first read"):
                    notices.tell_each_owner(db, "checklist")
            elif counts["comments"] != feed.reported:
                feeds.mark_reported(db, feed.id, counts["comments"])
                notices.tell_owners(db, "progress", **counts)


def send_digest_if_due(db: Database) -> None:
    now, last = time.time(), preferences.LAST_DIGEST_AT.get(db)
    hour = datetime.now(ZoneInfo(preferences.TIME_ZONE.get(db))).hour
    if now < last + 60 * preferences.DIGEST_MINUTES.get(db) or is_quiet(
        hour, *preferences.QUIET_HOURS.get(db)
    ):
        return
    if questions.ungrouped(db, 1) or questions.unmatched(db, 1):
        return  # the sorter is part-way through them
    after, newest = preferences.LAST_DIGEST_QUESTION.get(db), questions.last_id(db)
    gained = questions.new_per_group(db, after, newest)
    automatic = [
        reply.id for reply in actions.automatic_since(db, last) if reply.sent_at and reply.stands
    ]
    news, proposed = concerns.news(db), proposals.has_news(db)
    mistakes = concerns.several_themes(db, Concern.MISTAKE, news.get(Concern.MISTAKE, ()), _LISTED)
    # Spam and requests can wait for a digest that goes out anyway.
    if not (gained or mistakes or Concern.IMPOSTOR in news or proposed or automatic):
        if newest != after:
            preferences.LAST_DIGEST_QUESTION.set(db, newest)
        return
    counts = dict(gained)
    unanswered = sorted(
        (g for g in groups.several(db, counts) if not g.answered), key=lambda g: -g.asked
    )
    rising = [g for g in unanswered if _RISING_FROM <= counts[g.id] < g.asked]
    with transaction(db):
        preferences.LAST_DIGEST_AT.set(db, now)
        concerns.mark_told(db)
        proposals.mark_told(db)
        preferences.LAST_DIGEST_QUESTION.set(db, newest)
        notices.tell_owners(
            db,
            "digest",
            questions=sum(counts.values()),
            rising=[(group.id, counts[group.id]) for group in rising[:_LISTED]],
            new=[group.id for group in unanswered if group not in rising][:_LISTED],
            suggested=questions.suggested_count(db, thresholds.SUGGEST),
            after_question=after,
            automatic=automatic,
            mistakes=[theme.id for theme in mistakes],
            impostor=Concern.IMPOSTOR in news,
            proposed=proposed,
        )


def _is_read(db: Database, feed: Feed) -> bool:
    if feed.kind == FeedKind.KEYWORD:
        return bool(feed.polled_at)
    parts = [
        part for part in feeds.polled(db, feed.platform) if feed.id in (part.id, part.parent_id)
    ]
    listed = feed.kind == FeedKind.CLIP or feed.listed_at > 0
    # A playlist does not wait for a clip that cannot be read.
    return listed and all(
        (part.polled_at and not feeds.gaps(db, part.id))
        or (part.parent_id and part.retry_at > time.time() + 3600)
        for part in parts
    )
